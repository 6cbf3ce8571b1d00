<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="square_walls" tilewidth="144" tileheight="144" tilecount="40" columns="10">
 <tileoffset x="-24" y="24" />
 <image source="square_walls.png" width="1440" height="576" />
 <tile id="0" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="6" />
  </properties>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 6" />
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="4 6" />
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 6" />
  </properties>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 4 6" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 4 6" />
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 4 6" />
  </properties>
 </tile>
 <tile id="16" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="17" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="18" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="19" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="20" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="6" />
  </properties>
 </tile>
 <tile id="21" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="22" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="23" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 6" />
  </properties>
 </tile>
 <tile id="24" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="25" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="26" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="4 6" />
  </properties>
 </tile>
 <tile id="27" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="28" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2 6" />
  </properties>
 </tile>
 <tile id="29" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 4 6" />
  </properties>
 </tile>
 <tile id="30" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2 4 6" />
  </properties>
 </tile>
 <tile id="31" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2 4 6" />
  </properties>
 </tile>
 <tile id="32" type="window" probability="0">
  <properties>
   <property name="terrain" value="window" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="33" type="window" probability="0">
  <properties>
   <property name="terrain" value="window" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="34" type="door" probability="0">
  <properties>
   <property name="terrain" value="door" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="35" type="door" probability="0">
  <properties>
   <property name="terrain" value="door" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="wall" type="edge" tile="15">
   <wangcolor name="wall" color="#f4f1e8" tile="-1" probability="1" />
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
   <wangtile tileid="11" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="12" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="13" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="14" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="15" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="32" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="33" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="34" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="35" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="low_wall" type="edge" tile="31">
   <wangcolor name="low_wall" color="#f4f1e8" tile="-1" probability="1" />
   <wangtile tileid="17" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="18" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="19" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="20" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="21" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="22" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="23" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="24" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="25" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="26" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="27" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="28" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="29" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="30" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
