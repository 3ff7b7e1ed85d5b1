<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="glow" tilewidth="224" tileheight="160" tilecount="4" columns="4">
 <image source="glow.png" width="896" height="160"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="1" duration="200"/>
   <frame tileid="2" duration="200"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
</tileset>
