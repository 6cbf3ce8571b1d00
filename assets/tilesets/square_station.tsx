<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="square_station" tilewidth="144" tileheight="144" tilecount="40" columns="10">
 <tileoffset x="-24" y="24" />
 <image source="square_station.png" width="1440" height="576" />
 <tile id="0" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="3" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="4" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="5" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="6" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="7" type="deck">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="8" type="console">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="glow" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="9" type="console">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="glow" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="10" type="console">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="glow" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="11" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="12" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="13" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="14" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="15" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="6" />
  </properties>
 </tile>
 <tile id="16" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="17" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="18" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 6" />
  </properties>
 </tile>
 <tile id="19" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="20" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="21" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="4 6" />
  </properties>
 </tile>
 <tile id="22" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="23" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 6" />
  </properties>
 </tile>
 <tile id="24" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 4 6" />
  </properties>
 </tile>
 <tile id="25" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 4 6" />
  </properties>
 </tile>
 <tile id="26" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 4 6" />
  </properties>
 </tile>
 <tile id="27" type="port" probability="0">
  <properties>
   <property name="terrain" value="window" />
   <property name="toughness" type="float" value="60" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="28" type="port" probability="0">
  <properties>
   <property name="terrain" value="window" />
   <property name="toughness" type="float" value="60" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="29" type="hatch" probability="0">
  <properties>
   <property name="terrain" value="door" />
   <property name="toughness" type="float" value="60" />
   <property name="burntime" type="float" value="0" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="30" type="hatch" probability="0">
  <properties>
   <property name="terrain" value="door" />
   <property name="toughness" type="float" value="60" />
   <property name="burntime" type="float" value="0" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="bulkhead" type="edge" tile="26">
   <wangcolor name="bulkhead" color="#f4f1e8" tile="-1" probability="1" />
   <wangtile tileid="12" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="13" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="14" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="15" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="17" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="18" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="19" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="20" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="21" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="22" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="23" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="24" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="25" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="26" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="27" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="28" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="29" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="30" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
 </wangsets>
</tileset>
