<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="lantern" tilewidth="48" tileheight="80" tilecount="5" columns="5">
 <image source="lantern.png" width="240" height="80"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="130"/>
   <frame tileid="3" duration="130"/>
   <frame tileid="4" duration="130"/>
  </animation>
 </tile>
</tileset>
