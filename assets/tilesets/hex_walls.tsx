<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hex_walls" tilewidth="144" tileheight="168" tilecount="150" columns="10">
 <tileoffset x="-24" y="29" />
 <image source="hex_walls.png" width="1440" height="2520" />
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
   <property name="links" value="1" />
  </properties>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="3" />
  </properties>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="5" />
  </properties>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1" />
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 3" />
  </properties>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 5" />
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 2" />
  </properties>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 3" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 4" />
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 5" />
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 3" />
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 5" />
  </properties>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="3 4" />
  </properties>
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="3 5" />
  </properties>
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="4 5" />
  </properties>
 </tile>
 <tile id="22" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="23" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 3" />
  </properties>
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 4" />
  </properties>
 </tile>
 <tile id="25" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 5" />
  </properties>
 </tile>
 <tile id="26" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 3" />
  </properties>
 </tile>
 <tile id="27" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="28" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 5" />
  </properties>
 </tile>
 <tile id="29" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 3 4" />
  </properties>
 </tile>
 <tile id="30" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 3 5" />
  </properties>
 </tile>
 <tile id="31" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 4 5" />
  </properties>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 2 3" />
  </properties>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 2 4" />
  </properties>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 2 5" />
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 3 4" />
  </properties>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 3 5" />
  </properties>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 4 5" />
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 3 5" />
  </properties>
 </tile>
 <tile id="40" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 4 5" />
  </properties>
 </tile>
 <tile id="41" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="3 4 5" />
  </properties>
 </tile>
 <tile id="42" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 2 3" />
  </properties>
 </tile>
 <tile id="43" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="44" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 2 5" />
  </properties>
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 3 4" />
  </properties>
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 3 5" />
  </properties>
 </tile>
 <tile id="47" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 4 5" />
  </properties>
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 3 5" />
  </properties>
 </tile>
 <tile id="50" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 4 5" />
  </properties>
 </tile>
 <tile id="51" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 3 4 5" />
  </properties>
 </tile>
 <tile id="52" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 2 3 4" />
  </properties>
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 2 3 5" />
  </properties>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 2 4 5" />
  </properties>
 </tile>
 <tile id="55" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 3 4 5" />
  </properties>
 </tile>
 <tile id="56" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="2 3 4 5" />
  </properties>
 </tile>
 <tile id="57" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 2 3 5" />
  </properties>
 </tile>
 <tile id="59" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 2 4 5" />
  </properties>
 </tile>
 <tile id="60" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 3 4 5" />
  </properties>
 </tile>
 <tile id="61" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 2 3 4 5" />
  </properties>
 </tile>
 <tile id="62" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="63" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="-1 1" />
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="-1 2" />
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="-1 4" />
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="terrain" value="wall" />
   <property name="links" value="-1 5" />
  </properties>
 </tile>
 <tile id="68" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="69" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="70" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1" />
  </properties>
 </tile>
 <tile id="71" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="72" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="3" />
  </properties>
 </tile>
 <tile id="73" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="74" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="5" />
  </properties>
 </tile>
 <tile id="75" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1" />
  </properties>
 </tile>
 <tile id="76" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="77" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 3" />
  </properties>
 </tile>
 <tile id="78" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="79" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 5" />
  </properties>
 </tile>
 <tile id="80" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 2" />
  </properties>
 </tile>
 <tile id="81" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 3" />
  </properties>
 </tile>
 <tile id="82" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 4" />
  </properties>
 </tile>
 <tile id="83" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 5" />
  </properties>
 </tile>
 <tile id="84" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2 3" />
  </properties>
 </tile>
 <tile id="85" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="86" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2 5" />
  </properties>
 </tile>
 <tile id="87" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="3 4" />
  </properties>
 </tile>
 <tile id="88" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="3 5" />
  </properties>
 </tile>
 <tile id="89" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="4 5" />
  </properties>
 </tile>
 <tile id="90" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="91" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 3" />
  </properties>
 </tile>
 <tile id="92" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 4" />
  </properties>
 </tile>
 <tile id="93" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 5" />
  </properties>
 </tile>
 <tile id="94" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2 3" />
  </properties>
 </tile>
 <tile id="95" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="96" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2 5" />
  </properties>
 </tile>
 <tile id="97" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 3 4" />
  </properties>
 </tile>
 <tile id="98" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 3 5" />
  </properties>
 </tile>
 <tile id="99" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 4 5" />
  </properties>
 </tile>
 <tile id="100" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 2 3" />
  </properties>
 </tile>
 <tile id="101" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 2 4" />
  </properties>
 </tile>
 <tile id="102" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 2 5" />
  </properties>
 </tile>
 <tile id="103" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 3 4" />
  </properties>
 </tile>
 <tile id="104" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 3 5" />
  </properties>
 </tile>
 <tile id="105" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 4 5" />
  </properties>
 </tile>
 <tile id="106" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="107" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2 3 5" />
  </properties>
 </tile>
 <tile id="108" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2 4 5" />
  </properties>
 </tile>
 <tile id="109" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="3 4 5" />
  </properties>
 </tile>
 <tile id="110" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 2 3" />
  </properties>
 </tile>
 <tile id="111" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="112" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 2 5" />
  </properties>
 </tile>
 <tile id="113" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 3 4" />
  </properties>
 </tile>
 <tile id="114" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 3 5" />
  </properties>
 </tile>
 <tile id="115" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 4 5" />
  </properties>
 </tile>
 <tile id="116" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="117" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2 3 5" />
  </properties>
 </tile>
 <tile id="118" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2 4 5" />
  </properties>
 </tile>
 <tile id="119" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 3 4 5" />
  </properties>
 </tile>
 <tile id="120" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 2 3 4" />
  </properties>
 </tile>
 <tile id="121" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 2 3 5" />
  </properties>
 </tile>
 <tile id="122" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 2 4 5" />
  </properties>
 </tile>
 <tile id="123" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 3 4 5" />
  </properties>
 </tile>
 <tile id="124" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="2 3 4 5" />
  </properties>
 </tile>
 <tile id="125" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="126" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 2 3 5" />
  </properties>
 </tile>
 <tile id="127" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 2 4 5" />
  </properties>
 </tile>
 <tile id="128" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 3 4 5" />
  </properties>
 </tile>
 <tile id="129" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 2 3 4 5" />
  </properties>
 </tile>
 <tile id="130" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="131" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="132" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="-1 1" />
  </properties>
 </tile>
 <tile id="133" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="-1 2" />
  </properties>
 </tile>
 <tile id="134" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="-1 4" />
  </properties>
 </tile>
 <tile id="135" type="low_wall">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="links" value="-1 5" />
  </properties>
 </tile>
 <tile id="136" type="window">
  <properties>
   <property name="terrain" value="window" />
   <property name="links" value="0 3" />
  </properties>
 </tile>
 <tile id="137" type="window">
  <properties>
   <property name="terrain" value="window" />
   <property name="links" value="1 4" />
  </properties>
 </tile>
 <tile id="138" type="window">
  <properties>
   <property name="terrain" value="window" />
   <property name="links" value="2 5" />
  </properties>
 </tile>
 <tile id="139" type="window">
  <properties>
   <property name="terrain" value="window" />
   <property name="links" value="1 5" />
  </properties>
 </tile>
 <tile id="140" type="window">
  <properties>
   <property name="terrain" value="window" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="141" type="door">
  <properties>
   <property name="terrain" value="door" />
   <property name="links" value="0 3" />
  </properties>
 </tile>
 <tile id="142" type="door">
  <properties>
   <property name="terrain" value="door" />
   <property name="links" value="1 4" />
  </properties>
 </tile>
 <tile id="143" type="door">
  <properties>
   <property name="terrain" value="door" />
   <property name="links" value="2 5" />
  </properties>
 </tile>
 <tile id="144" type="door">
  <properties>
   <property name="terrain" value="door" />
   <property name="links" value="1 5" />
  </properties>
 </tile>
 <tile id="145" type="door">
  <properties>
   <property name="terrain" value="door" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
</tileset>
