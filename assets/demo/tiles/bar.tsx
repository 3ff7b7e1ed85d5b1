<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bar" tilewidth="16" tileheight="32" tilecount="1" columns="1">
 <image source="bar.png" width="16" height="32"/>
</tileset>
