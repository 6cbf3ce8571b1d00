<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="square_town" tilewidth="144" tileheight="144" tilecount="80" columns="10">
 <tileoffset x="-24" y="24" />
 <image source="square_town.png" width="1440" height="1152" />
 <tile id="0" type="concrete">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1" type="concrete">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2" type="concrete">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="3" type="concrete">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="4" type="concrete">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="5" type="concrete">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="6" type="concrete">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="7" type="concrete">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="8" type="crate">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="9" type="crate">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="10" type="crate">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="11" type="crate">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="12" type="stack">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="13" type="stack">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="14" type="stack">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="15" type="skip">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="16" type="skip">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="17" type="skip">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="18" type="device">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="19" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
  </properties>
 </tile>
 <tile id="20" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="21" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="22" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="23" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="6" />
  </properties>
 </tile>
 <tile id="24" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="25" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="26" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 6" />
  </properties>
 </tile>
 <tile id="27" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="28" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="29" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="4 6" />
  </properties>
 </tile>
 <tile id="30" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="31" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="32" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 6" />
  </properties>
 </tile>
 <tile id="33" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 4 6" />
  </properties>
 </tile>
 <tile id="34" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 6 7" />
  </properties>
 </tile>
 <tile id="35" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="36" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="2 4 6" />
  </properties>
 </tile>
 <tile id="37" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="4 5 6" />
  </properties>
 </tile>
 <tile id="38" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="39" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 6" />
  </properties>
 </tile>
 <tile id="40" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="41" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 4 6" />
  </properties>
 </tile>
 <tile id="42" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 6 7" />
  </properties>
 </tile>
 <tile id="43" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 4 5 6" />
  </properties>
 </tile>
 <tile id="44" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 4 6 7" />
  </properties>
 </tile>
 <tile id="45" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="2 3 4 6" />
  </properties>
 </tile>
 <tile id="46" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="2 4 5 6" />
  </properties>
 </tile>
 <tile id="47" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="48" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 4 6" />
  </properties>
 </tile>
 <tile id="49" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 6 7" />
  </properties>
 </tile>
 <tile id="50" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 3 4 6" />
  </properties>
 </tile>
 <tile id="51" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 4 5 6" />
  </properties>
 </tile>
 <tile id="52" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 4 6 7" />
  </properties>
 </tile>
 <tile id="53" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 4 5 6 7" />
  </properties>
 </tile>
 <tile id="54" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="55" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 3 4 6" />
  </properties>
 </tile>
 <tile id="56" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 4 5 6" />
  </properties>
 </tile>
 <tile id="57" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 4 6 7" />
  </properties>
 </tile>
 <tile id="58" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="59" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 3 4 6 7" />
  </properties>
 </tile>
 <tile id="60" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 4 5 6 7" />
  </properties>
 </tile>
 <tile id="61" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="62" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 3 4 6 7" />
  </properties>
 </tile>
 <tile id="63" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 4 5 6 7" />
  </properties>
 </tile>
 <tile id="64" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="65" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="66" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="67" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="68" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="69" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="70" type="roof">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="roof" type="mixed" tile="70">
   <wangcolor name="roof" color="#f4f1e8" tile="-1" probability="1" />
   <wangtile tileid="20" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="21" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="22" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="23" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="24" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="25" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="26" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="27" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="28" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="29" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="30" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="31" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="32" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="33" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="34" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="35" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="36" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="37" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="38" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="39" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="40" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="41" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="42" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="43" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="44" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="45" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="46" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="48" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="49" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="50" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="51" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="52" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="53" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="54" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="55" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="56" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="57" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="58" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="59" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="60" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="61" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="63" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="64" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="69" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="70" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
