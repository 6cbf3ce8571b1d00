<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="square_fields" tilewidth="144" tileheight="144" tilecount="80" columns="10">
 <tileoffset x="-24" y="24" />
 <image source="square_fields.png" width="1440" height="1152" />
 <tile id="0" type="soil">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="2" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="3" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="4" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="6" />
  </properties>
 </tile>
 <tile id="5" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="6" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="7" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 6" />
  </properties>
 </tile>
 <tile id="8" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="9" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="10" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="4 6" />
  </properties>
 </tile>
 <tile id="11" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="12" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="13" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 6" />
  </properties>
 </tile>
 <tile id="14" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 4 6" />
  </properties>
 </tile>
 <tile id="15" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 6 7" />
  </properties>
 </tile>
 <tile id="16" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="17" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 4 6" />
  </properties>
 </tile>
 <tile id="18" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="4 5 6" />
  </properties>
 </tile>
 <tile id="19" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="20" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 6" />
  </properties>
 </tile>
 <tile id="21" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="22" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 4 6" />
  </properties>
 </tile>
 <tile id="23" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 6 7" />
  </properties>
 </tile>
 <tile id="24" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 4 5 6" />
  </properties>
 </tile>
 <tile id="25" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 4 6 7" />
  </properties>
 </tile>
 <tile id="26" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 3 4 6" />
  </properties>
 </tile>
 <tile id="27" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 4 5 6" />
  </properties>
 </tile>
 <tile id="28" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="29" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 4 6" />
  </properties>
 </tile>
 <tile id="30" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 6 7" />
  </properties>
 </tile>
 <tile id="31" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3 4 6" />
  </properties>
 </tile>
 <tile id="32" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 4 5 6" />
  </properties>
 </tile>
 <tile id="33" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 4 6 7" />
  </properties>
 </tile>
 <tile id="34" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 4 5 6 7" />
  </properties>
 </tile>
 <tile id="35" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="36" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 6" />
  </properties>
 </tile>
 <tile id="37" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 4 5 6" />
  </properties>
 </tile>
 <tile id="38" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 4 6 7" />
  </properties>
 </tile>
 <tile id="39" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="40" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3 4 6 7" />
  </properties>
 </tile>
 <tile id="41" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 4 5 6 7" />
  </properties>
 </tile>
 <tile id="42" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5 6" />
  </properties>
 </tile>
 <tile id="43" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 6 7" />
  </properties>
 </tile>
 <tile id="44" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 4 5 6 7" />
  </properties>
 </tile>
 <tile id="45" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="46" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="47" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="48" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="49" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="50" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="51" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5 6 7" />
  </properties>
 </tile>
 <tile id="52" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="53" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="54" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="55" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="56" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="6" />
  </properties>
 </tile>
 <tile id="57" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="58" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="59" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 6" />
  </properties>
 </tile>
 <tile id="60" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="61" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2 6" />
  </properties>
 </tile>
 <tile id="62" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="4 6" />
  </properties>
 </tile>
 <tile id="63" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="64" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2 6" />
  </properties>
 </tile>
 <tile id="65" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 4 6" />
  </properties>
 </tile>
 <tile id="66" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2 4 6" />
  </properties>
 </tile>
 <tile id="67" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2 4 6" />
  </properties>
 </tile>
 <tile id="68" type="crop">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="69" type="crop">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="70" type="crop">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="71" type="crop">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="72" type="greens">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="73" type="greens">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="74" type="greens">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="soil" type="mixed" tile="51">
   <wangcolor name="soil" color="#f4f1e8" tile="-1" probability="1" />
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
  <wangset name="hedge" type="edge" tile="67">
   <wangcolor name="hedge" color="#f4f1e8" tile="-1" probability="1" />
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
   <wangtile tileid="63" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="64" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="65" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="66" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="67" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
