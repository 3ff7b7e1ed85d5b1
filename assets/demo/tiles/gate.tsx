<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="gate" tilewidth="96" tileheight="64" tilecount="1" columns="1">
 <image source="gate.png" width="96" height="64"/>
</tileset>
