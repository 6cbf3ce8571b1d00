<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="square_planks" tilewidth="144" tileheight="144" tilecount="20" columns="10">
 <tileoffset x="-24" y="24" />
 <image source="square_planks.png" width="1440" height="288" />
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
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="3" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="4" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="6" />
  </properties>
 </tile>
 <tile id="5" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="6" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="7" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 6" />
  </properties>
 </tile>
 <tile id="8" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="9" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="10" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="4 6" />
  </properties>
 </tile>
 <tile id="11" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="12" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2 6" />
  </properties>
 </tile>
 <tile id="13" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 4 6" />
  </properties>
 </tile>
 <tile id="14" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="2 4 6" />
  </properties>
 </tile>
 <tile id="15" type="light_wall">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="links" value="0 2 4 6" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="light_wall" type="edge" tile="15">
   <wangcolor name="light_wall" color="#f4f1e8" tile="-1" probability="1" />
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
  </wangset>
 </wangsets>
</tileset>
