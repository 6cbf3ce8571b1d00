<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="square_water" tilewidth="144" tileheight="144" tilecount="110" columns="10">
 <tileoffset x="-24" y="24" />
 <image source="square_water.png" width="1440" height="1584" />
 <tile id="0" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
  </properties>
 </tile>
 <tile id="1" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="2" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="3" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="4" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="6" />
  </properties>
 </tile>
 <tile id="5" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="6" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="7" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 6" />
  </properties>
 </tile>
 <tile id="8" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="9" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="10" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="4 6" />
  </properties>
 </tile>
 <tile id="11" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="12" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="13" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 6" />
  </properties>
 </tile>
 <tile id="14" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 4 6" />
  </properties>
 </tile>
 <tile id="15" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 6 7" />
  </properties>
 </tile>
 <tile id="16" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="17" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 4 6" />
  </properties>
 </tile>
 <tile id="18" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="4 5 6" />
  </properties>
 </tile>
 <tile id="19" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="20" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 6" />
  </properties>
 </tile>
 <tile id="21" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="22" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 4 6" />
  </properties>
 </tile>
 <tile id="23" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 6 7" />
  </properties>
 </tile>
 <tile id="24" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 4 5 6" />
  </properties>
 </tile>
 <tile id="25" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 4 6 7" />
  </properties>
 </tile>
 <tile id="26" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 3 4 6" />
  </properties>
 </tile>
 <tile id="27" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 4 5 6" />
  </properties>
 </tile>
 <tile id="28" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="29" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 4 6" />
  </properties>
 </tile>
 <tile id="30" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 6 7" />
  </properties>
 </tile>
 <tile id="31" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 3 4 6" />
  </properties>
 </tile>
 <tile id="32" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 4 5 6" />
  </properties>
 </tile>
 <tile id="33" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 4 6 7" />
  </properties>
 </tile>
 <tile id="34" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 4 5 6 7" />
  </properties>
 </tile>
 <tile id="35" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="36" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 6" />
  </properties>
 </tile>
 <tile id="37" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 4 5 6" />
  </properties>
 </tile>
 <tile id="38" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 4 6 7" />
  </properties>
 </tile>
 <tile id="39" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="40" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 3 4 6 7" />
  </properties>
 </tile>
 <tile id="41" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 4 5 6 7" />
  </properties>
 </tile>
 <tile id="42" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="43" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 6 7" />
  </properties>
 </tile>
 <tile id="44" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 4 5 6 7" />
  </properties>
 </tile>
 <tile id="45" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="46" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="47" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="48" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="49" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="50" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="51" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="52" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
  </properties>
 </tile>
 <tile id="53" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="54" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="55" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="56" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="6" />
  </properties>
 </tile>
 <tile id="57" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="58" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="59" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 6" />
  </properties>
 </tile>
 <tile id="60" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="61" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="62" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="4 6" />
  </properties>
 </tile>
 <tile id="63" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="64" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="65" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 6" />
  </properties>
 </tile>
 <tile id="66" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 4 6" />
  </properties>
 </tile>
 <tile id="67" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 6 7" />
  </properties>
 </tile>
 <tile id="68" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="69" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 4 6" />
  </properties>
 </tile>
 <tile id="70" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="4 5 6" />
  </properties>
 </tile>
 <tile id="71" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="72" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 6" />
  </properties>
 </tile>
 <tile id="73" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="74" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 4 6" />
  </properties>
 </tile>
 <tile id="75" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 6 7" />
  </properties>
 </tile>
 <tile id="76" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 4 5 6" />
  </properties>
 </tile>
 <tile id="77" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 4 6 7" />
  </properties>
 </tile>
 <tile id="78" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 3 4 6" />
  </properties>
 </tile>
 <tile id="79" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 4 5 6" />
  </properties>
 </tile>
 <tile id="80" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="81" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 4 6" />
  </properties>
 </tile>
 <tile id="82" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 6 7" />
  </properties>
 </tile>
 <tile id="83" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 3 4 6" />
  </properties>
 </tile>
 <tile id="84" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 4 5 6" />
  </properties>
 </tile>
 <tile id="85" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 4 6 7" />
  </properties>
 </tile>
 <tile id="86" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 4 5 6 7" />
  </properties>
 </tile>
 <tile id="87" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="88" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 6" />
  </properties>
 </tile>
 <tile id="89" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 4 5 6" />
  </properties>
 </tile>
 <tile id="90" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 4 6 7" />
  </properties>
 </tile>
 <tile id="91" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="92" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 3 4 6 7" />
  </properties>
 </tile>
 <tile id="93" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 4 5 6 7" />
  </properties>
 </tile>
 <tile id="94" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="95" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 6 7" />
  </properties>
 </tile>
 <tile id="96" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 4 5 6 7" />
  </properties>
 </tile>
 <tile id="97" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="98" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="99" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="100" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="101" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="102" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="103" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="shallow_water" type="mixed" tile="51">
   <wangcolor name="shallow_water" color="#f4f1e8" tile="-1" probability="1" />
   <wangtile tileid="1" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="4" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="7" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="8" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="9" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="10" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="11" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="12" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="13" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="14" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="15" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="17" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="18" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="19" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="20" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="21" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="22" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="23" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="24" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="25" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="26" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="27" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="28" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="29" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="30" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="31" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="32" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="33" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="34" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="35" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="36" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="37" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="38" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="39" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="40" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="41" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="42" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="43" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="44" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="45" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="deep_water" type="mixed" tile="103">
   <wangcolor name="deep_water" color="#f4f1e8" tile="-1" probability="1" />
   <wangtile tileid="53" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="54" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="55" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="56" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="57" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="58" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="59" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="60" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="61" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="62" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="63" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="64" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="65" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="66" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="67" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="68" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="69" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="70" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="71" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="72" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="73" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="74" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="75" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="76" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="77" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="78" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="79" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="80" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="81" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="82" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="83" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="84" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="85" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="86" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="87" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="88" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="89" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="90" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="91" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="92" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="93" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="94" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="95" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="96" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="97" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="98" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="99" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="100" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="101" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="102" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="103" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
