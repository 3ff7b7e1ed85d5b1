<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mark" tilewidth="16" tileheight="20" tilecount="1" columns="1">
 <image source="mark.png" width="16" height="20"/>
</tileset>
