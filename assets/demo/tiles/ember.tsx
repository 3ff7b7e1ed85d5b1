<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ember" tilewidth="16" tileheight="32" tilecount="4" columns="4">
 <image source="ember.png" width="64" height="32"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="130"/>
   <frame tileid="3" duration="130"/>
  </animation>
 </tile>
</tileset>
