<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="square_roads" tilewidth="144" tileheight="144" tilecount="60" columns="10">
 <tileoffset x="-24" y="24" />
 <image source="square_roads.png" width="1440" height="864" />
 <tile id="0" type="road">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="2" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="3" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="4" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="6" />
  </properties>
 </tile>
 <tile id="5" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="6" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="7" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 6" />
  </properties>
 </tile>
 <tile id="8" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="9" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="10" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="4 6" />
  </properties>
 </tile>
 <tile id="11" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="12" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="13" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 6" />
  </properties>
 </tile>
 <tile id="14" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 4 6" />
  </properties>
 </tile>
 <tile id="15" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 6 7" />
  </properties>
 </tile>
 <tile id="16" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="17" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="2 4 6" />
  </properties>
 </tile>
 <tile id="18" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="4 5 6" />
  </properties>
 </tile>
 <tile id="19" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="20" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 6" />
  </properties>
 </tile>
 <tile id="21" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="22" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 4 6" />
  </properties>
 </tile>
 <tile id="23" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 6 7" />
  </properties>
 </tile>
 <tile id="24" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 4 5 6" />
  </properties>
 </tile>
 <tile id="25" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 4 6 7" />
  </properties>
 </tile>
 <tile id="26" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="2 3 4 6" />
  </properties>
 </tile>
 <tile id="27" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="2 4 5 6" />
  </properties>
 </tile>
 <tile id="28" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="29" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 4 6" />
  </properties>
 </tile>
 <tile id="30" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 6 7" />
  </properties>
 </tile>
 <tile id="31" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 3 4 6" />
  </properties>
 </tile>
 <tile id="32" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 4 5 6" />
  </properties>
 </tile>
 <tile id="33" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 4 6 7" />
  </properties>
 </tile>
 <tile id="34" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 4 5 6 7" />
  </properties>
 </tile>
 <tile id="35" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="36" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 3 4 6" />
  </properties>
 </tile>
 <tile id="37" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 4 5 6" />
  </properties>
 </tile>
 <tile id="38" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 4 6 7" />
  </properties>
 </tile>
 <tile id="39" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="40" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 3 4 6 7" />
  </properties>
 </tile>
 <tile id="41" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 4 5 6 7" />
  </properties>
 </tile>
 <tile id="42" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="43" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 3 4 6 7" />
  </properties>
 </tile>
 <tile id="44" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 4 5 6 7" />
  </properties>
 </tile>
 <tile id="45" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="46" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="47" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="48" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="49" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="50" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="51" type="road">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="road" type="mixed" tile="51">
   <wangcolor name="road" color="#f4f1e8" tile="-1" probability="1" />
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
 </wangsets>
</tileset>
