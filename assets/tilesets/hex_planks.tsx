<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hex_planks" tilewidth="144" tileheight="168" tilecount="70" columns="10">
 <tileoffset x="-24" y="29" />
 <image source="hex_planks.png" width="1440" height="1176" />
 <tile id="0" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
  </properties>
 </tile>
 <tile id="1" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="2" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1" />
  </properties>
 </tile>
 <tile id="3" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="4" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="3" />
  </properties>
 </tile>
 <tile id="5" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="6" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="5" />
  </properties>
 </tile>
 <tile id="7" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1" />
  </properties>
 </tile>
 <tile id="8" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="9" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 3" />
  </properties>
 </tile>
 <tile id="10" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="11" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 5" />
  </properties>
 </tile>
 <tile id="12" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 2" />
  </properties>
 </tile>
 <tile id="13" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 3" />
  </properties>
 </tile>
 <tile id="14" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 4" />
  </properties>
 </tile>
 <tile id="15" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 5" />
  </properties>
 </tile>
 <tile id="16" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="2 3" />
  </properties>
 </tile>
 <tile id="17" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="18" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="2 5" />
  </properties>
 </tile>
 <tile id="19" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="3 4" />
  </properties>
 </tile>
 <tile id="20" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="3 5" />
  </properties>
 </tile>
 <tile id="21" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="4 5" />
  </properties>
 </tile>
 <tile id="22" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="23" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 3" />
  </properties>
 </tile>
 <tile id="24" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 4" />
  </properties>
 </tile>
 <tile id="25" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 5" />
  </properties>
 </tile>
 <tile id="26" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2 3" />
  </properties>
 </tile>
 <tile id="27" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="28" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2 5" />
  </properties>
 </tile>
 <tile id="29" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 3 4" />
  </properties>
 </tile>
 <tile id="30" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 3 5" />
  </properties>
 </tile>
 <tile id="31" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 4 5" />
  </properties>
 </tile>
 <tile id="32" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 2 3" />
  </properties>
 </tile>
 <tile id="33" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 2 4" />
  </properties>
 </tile>
 <tile id="34" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 2 5" />
  </properties>
 </tile>
 <tile id="35" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 3 4" />
  </properties>
 </tile>
 <tile id="36" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 3 5" />
  </properties>
 </tile>
 <tile id="37" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 4 5" />
  </properties>
 </tile>
 <tile id="38" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="39" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="2 3 5" />
  </properties>
 </tile>
 <tile id="40" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="2 4 5" />
  </properties>
 </tile>
 <tile id="41" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="3 4 5" />
  </properties>
 </tile>
 <tile id="42" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 2 3" />
  </properties>
 </tile>
 <tile id="43" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="44" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 2 5" />
  </properties>
 </tile>
 <tile id="45" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 3 4" />
  </properties>
 </tile>
 <tile id="46" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 3 5" />
  </properties>
 </tile>
 <tile id="47" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 4 5" />
  </properties>
 </tile>
 <tile id="48" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="49" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2 3 5" />
  </properties>
 </tile>
 <tile id="50" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2 4 5" />
  </properties>
 </tile>
 <tile id="51" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 3 4 5" />
  </properties>
 </tile>
 <tile id="52" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 2 3 4" />
  </properties>
 </tile>
 <tile id="53" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 2 3 5" />
  </properties>
 </tile>
 <tile id="54" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 2 4 5" />
  </properties>
 </tile>
 <tile id="55" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 3 4 5" />
  </properties>
 </tile>
 <tile id="56" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="2 3 4 5" />
  </properties>
 </tile>
 <tile id="57" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="58" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 2 3 5" />
  </properties>
 </tile>
 <tile id="59" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 2 4 5" />
  </properties>
 </tile>
 <tile id="60" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 3 4 5" />
  </properties>
 </tile>
 <tile id="61" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2 3 4 5" />
  </properties>
 </tile>
 <tile id="62" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="63" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="64" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="-1 1" />
  </properties>
 </tile>
 <tile id="65" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="-1 2" />
  </properties>
 </tile>
 <tile id="66" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="-1 4" />
  </properties>
 </tile>
 <tile id="67" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="-1 5" />
  </properties>
 </tile>
</tileset>
