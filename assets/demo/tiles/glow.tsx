<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="glow" tilewidth="112" tileheight="80" tilecount="4" columns="4">
 <image source="glow.png" width="448" height="80"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="1" duration="200"/>
   <frame tileid="2" duration="200"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
</tileset>
