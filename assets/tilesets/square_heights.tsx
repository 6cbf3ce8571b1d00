<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="square_heights" tilewidth="144" tileheight="144" tilecount="20" columns="10">
 <tileoffset x="-24" y="24" />
 <image source="square_heights.png" width="1440" height="288" />
 <tile id="0" type="flat_roof">
  <properties>
   <property name="terrain" value="flat_roof" />
  </properties>
 </tile>
 <tile id="1" type="flat_roof">
  <properties>
   <property name="terrain" value="flat_roof" />
  </properties>
 </tile>
 <tile id="2" type="flat_roof">
  <properties>
   <property name="terrain" value="flat_roof" />
  </properties>
 </tile>
 <tile id="3" type="flat_roof">
  <properties>
   <property name="terrain" value="flat_roof" />
  </properties>
 </tile>
 <tile id="4" type="duckboards">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="5" type="stairs">
  <properties>
   <property name="terrain" value="stairs" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="6" type="stairs">
  <properties>
   <property name="terrain" value="stairs" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="7" type="stairs">
  <properties>
   <property name="terrain" value="stairs" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="8" type="stairs">
  <properties>
   <property name="terrain" value="stairs" />
   <property name="links" value="6" />
  </properties>
 </tile>
 <tile id="9" type="ladder">
  <properties>
   <property name="terrain" value="ladder" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="10" type="ladder">
  <properties>
   <property name="terrain" value="ladder" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="11" type="ladder">
  <properties>
   <property name="terrain" value="ladder" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="12" type="ladder">
  <properties>
   <property name="terrain" value="ladder" />
   <property name="links" value="6" />
  </properties>
 </tile>
</tileset>
