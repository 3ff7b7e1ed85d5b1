<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mark" tilewidth="32" tileheight="40" tilecount="1" columns="1">
 <image source="mark.png" width="32" height="40"/>
</tileset>
