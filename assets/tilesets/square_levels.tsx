<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="square_levels" tilewidth="144" tileheight="144" tilecount="10" columns="10">
 <tileoffset x="-24" y="24" />
 <image source="square_levels.png" width="1440" height="144" />
 <tile id="0" type="level">
  <properties>
   <property name="level" type="int" value="-3" />
  </properties>
 </tile>
 <tile id="1" type="level">
  <properties>
   <property name="level" type="int" value="-2" />
  </properties>
 </tile>
 <tile id="2" type="level">
  <properties>
   <property name="level" type="int" value="-1" />
  </properties>
 </tile>
 <tile id="3" type="level">
  <properties>
   <property name="level" type="int" value="0" />
  </properties>
 </tile>
 <tile id="4" type="level">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
 </tile>
 <tile id="5" type="level">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6" type="level">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
 </tile>
 <tile id="7" type="level">
  <properties>
   <property name="level" type="int" value="4" />
  </properties>
 </tile>
 <tile id="8" type="level">
  <properties>
   <property name="level" type="int" value="5" />
  </properties>
 </tile>
 <tile id="9" type="level">
  <properties>
   <property name="level" type="int" value="6" />
  </properties>
 </tile>
</tileset>
