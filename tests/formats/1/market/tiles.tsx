<tileset name="tiles" tilewidth="32" tileheight="32">
 <image source="tiles.png"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>
