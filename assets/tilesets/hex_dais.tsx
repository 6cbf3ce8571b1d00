<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hex_dais" tilewidth="144" tileheight="168" tilecount="70" columns="10">
 <tileoffset x="-24" y="29" />
 <image source="hex_dais.png" width="1440" height="1176" />
 <tile id="0" type="dais">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="2" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1" />
  </properties>
 </tile>
 <tile id="3" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="4" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="3" />
  </properties>
 </tile>
 <tile id="5" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="6" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="5" />
  </properties>
 </tile>
 <tile id="7" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1" />
  </properties>
 </tile>
 <tile id="8" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="9" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 3" />
  </properties>
 </tile>
 <tile id="10" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="11" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 5" />
  </properties>
 </tile>
 <tile id="12" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2" />
  </properties>
 </tile>
 <tile id="13" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 3" />
  </properties>
 </tile>
 <tile id="14" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 4" />
  </properties>
 </tile>
 <tile id="15" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 5" />
  </properties>
 </tile>
 <tile id="16" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 3" />
  </properties>
 </tile>
 <tile id="17" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="18" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 5" />
  </properties>
 </tile>
 <tile id="19" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="3 4" />
  </properties>
 </tile>
 <tile id="20" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="3 5" />
  </properties>
 </tile>
 <tile id="21" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="4 5" />
  </properties>
 </tile>
 <tile id="22" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="23" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 3" />
  </properties>
 </tile>
 <tile id="24" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 4" />
  </properties>
 </tile>
 <tile id="25" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 5" />
  </properties>
 </tile>
 <tile id="26" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3" />
  </properties>
 </tile>
 <tile id="27" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="28" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 5" />
  </properties>
 </tile>
 <tile id="29" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 3 4" />
  </properties>
 </tile>
 <tile id="30" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 3 5" />
  </properties>
 </tile>
 <tile id="31" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 4 5" />
  </properties>
 </tile>
 <tile id="32" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 3" />
  </properties>
 </tile>
 <tile id="33" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 4" />
  </properties>
 </tile>
 <tile id="34" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 5" />
  </properties>
 </tile>
 <tile id="35" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 3 4" />
  </properties>
 </tile>
 <tile id="36" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 3 5" />
  </properties>
 </tile>
 <tile id="37" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 4 5" />
  </properties>
 </tile>
 <tile id="38" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="39" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 3 5" />
  </properties>
 </tile>
 <tile id="40" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 4 5" />
  </properties>
 </tile>
 <tile id="41" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="3 4 5" />
  </properties>
 </tile>
 <tile id="42" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3" />
  </properties>
 </tile>
 <tile id="43" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="44" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 5" />
  </properties>
 </tile>
 <tile id="45" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 3 4" />
  </properties>
 </tile>
 <tile id="46" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 3 5" />
  </properties>
 </tile>
 <tile id="47" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 4 5" />
  </properties>
 </tile>
 <tile id="48" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="49" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3 5" />
  </properties>
 </tile>
 <tile id="50" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 4 5" />
  </properties>
 </tile>
 <tile id="51" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 3 4 5" />
  </properties>
 </tile>
 <tile id="52" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 3 4" />
  </properties>
 </tile>
 <tile id="53" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 3 5" />
  </properties>
 </tile>
 <tile id="54" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 4 5" />
  </properties>
 </tile>
 <tile id="55" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 3 4 5" />
  </properties>
 </tile>
 <tile id="56" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 3 4 5" />
  </properties>
 </tile>
 <tile id="57" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="58" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 5" />
  </properties>
 </tile>
 <tile id="59" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 4 5" />
  </properties>
 </tile>
 <tile id="60" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 3 4 5" />
  </properties>
 </tile>
 <tile id="61" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3 4 5" />
  </properties>
 </tile>
 <tile id="62" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="63" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="64" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="65" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="66" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="67" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="68" type="dais">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
</tileset>
