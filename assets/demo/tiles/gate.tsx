<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="gate" tilewidth="48" tileheight="32" tilecount="1" columns="1">
 <image source="gate.png" width="48" height="32"/>
</tileset>
