<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bar" tilewidth="32" tileheight="64" tilecount="1" columns="1">
 <image source="bar.png" width="32" height="64"/>
</tileset>
