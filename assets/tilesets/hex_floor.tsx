<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hex_floor" tilewidth="192" tileheight="168" tilecount="1" columns="1">
 <tileoffset x="-48" y="29" />
 <image source="hex_floor.png" width="192" height="168" />
 <tile id="0" type="floor">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
</tileset>
