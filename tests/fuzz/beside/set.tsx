<tileset name="set" tilewidth="4" tileheight="4"><image source="sheet.png" trans="ff00ff"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>
