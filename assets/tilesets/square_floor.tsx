<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="square_floor" tilewidth="192" tileheight="144" tilecount="1" columns="1">
 <tileoffset x="-48" y="24" />
 <image source="square_floor.png" width="192" height="144" />
 <tile id="0" type="floor">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
</tileset>
