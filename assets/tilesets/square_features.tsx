<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="square_features" tilewidth="144" tileheight="144" tilecount="40" columns="10">
 <tileoffset x="-24" y="24" />
 <image source="square_features.png" width="1440" height="576" />
 <tile id="0" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="2" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="3" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="4" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="5" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="6" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="7" type="tree">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="8" type="brush">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="9" type="brush">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="10" type="brush">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="11" type="brush">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="12" type="brush">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="13" type="brush">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="14" type="rubble">
  <properties>
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="15" type="rubble">
  <properties>
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="16" type="rubble">
  <properties>
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="17" type="rubble">
  <properties>
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="18" type="rubble">
  <properties>
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="19" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
  </properties>
 </tile>
 <tile id="20" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
  </properties>
 </tile>
 <tile id="21" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
  </properties>
 </tile>
 <tile id="22" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
   <property name="toughness" type="float" value="0" />
  </properties>
 </tile>
 <tile id="23" type="stores">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="24" type="stores">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="25" type="stores">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="26" type="winch">
  <properties>
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="27" type="log">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="28" type="log">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="29" type="log">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="30" type="tent">
  <properties>
   <property name="terrain" value="wall" />
   <property name="height" type="float" value="2" />
   <property name="protection" type="float" value="0" />
   <property name="toughness" type="float" value="8" />
   <property name="burntime" type="float" value="12" />
  </properties>
 </tile>
 <tile id="31" type="tent">
  <properties>
   <property name="terrain" value="wall" />
   <property name="height" type="float" value="2" />
   <property name="protection" type="float" value="0" />
   <property name="toughness" type="float" value="8" />
   <property name="burntime" type="float" value="12" />
  </properties>
 </tile>
 <tile id="32" type="tent">
  <properties>
   <property name="terrain" value="wall" />
   <property name="height" type="float" value="2" />
   <property name="protection" type="float" value="0" />
   <property name="toughness" type="float" value="8" />
   <property name="burntime" type="float" value="12" />
  </properties>
 </tile>
 <tile id="33" type="fire">
  <properties>
   <property name="terrain" value="rubble" />
   <property name="concealment" type="float" value="0" />
   <property name="protection" type="float" value="0" />
   <property name="glow" type="float" value="4" />
  </properties>
 </tile>
 <tile id="34" type="column">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="35" type="stall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="36" type="stall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="37" type="stall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="38" type="stall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
</tileset>
