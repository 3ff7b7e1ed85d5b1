<tileset name="tiles" tilewidth="32" tileheight="32">
 <image source="tiles.png"/>
 <tile id="1"><properties><property name="solid" value="true"/></properties></tile>
 <tile id="2"><properties><property name="slippery" value="true"/></properties></tile>
 <tile id="3"><properties><property name="ledge" value="east"/></properties></tile>
</tileset>
