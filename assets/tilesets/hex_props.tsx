<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hex_props" tilewidth="144" tileheight="168" tilecount="30" columns="10">
 <tileoffset x="-24" y="29" />
 <image source="hex_props.png" width="1440" height="504" />
 <tile id="0" type="haystack">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="height" type="float" value="2" />
   <property name="protection" type="float" value="2" />
  </properties>
 </tile>
 <tile id="1" type="haystack">
  <properties>
   <property name="terrain" value="light_wall" />
   <property name="height" type="float" value="2" />
   <property name="protection" type="float" value="2" />
  </properties>
 </tile>
 <tile id="2" type="cart">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="3" type="cart">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="4" type="cart">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="5" type="well">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="6" type="grave">
  <properties>
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="7" type="grave">
  <properties>
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="8" type="grave">
  <properties>
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="9" type="altar">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="10" type="table">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="11" type="table">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="12" type="table">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="13" type="bench">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="14" type="bed">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="15" type="bed">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="16" type="bed">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="17" type="bed">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="18" type="chest">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="19" type="chest">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="20" type="shelves">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="21" type="shelves">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="22" type="shelves">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="toughness" type="float" value="40" />
   <property name="burntime" type="float" value="30" />
  </properties>
 </tile>
 <tile id="23" type="hearth">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="24" type="chimney">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
</tileset>
