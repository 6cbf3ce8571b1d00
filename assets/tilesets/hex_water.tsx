<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hex_water" tilewidth="144" tileheight="168" tilecount="140" columns="10">
 <tileoffset x="-24" y="29" />
 <image source="hex_water.png" width="1440" height="2352" />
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
   <property name="links" value="1" />
  </properties>
 </tile>
 <tile id="3" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="4" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="3" />
  </properties>
 </tile>
 <tile id="5" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="6" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="5" />
  </properties>
 </tile>
 <tile id="7" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1" />
  </properties>
 </tile>
 <tile id="8" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="9" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 3" />
  </properties>
 </tile>
 <tile id="10" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="11" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 5" />
  </properties>
 </tile>
 <tile id="12" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 2" />
  </properties>
 </tile>
 <tile id="13" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 3" />
  </properties>
 </tile>
 <tile id="14" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 4" />
  </properties>
 </tile>
 <tile id="15" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 5" />
  </properties>
 </tile>
 <tile id="16" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 3" />
  </properties>
 </tile>
 <tile id="17" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="18" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 5" />
  </properties>
 </tile>
 <tile id="19" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="3 4" />
  </properties>
 </tile>
 <tile id="20" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="3 5" />
  </properties>
 </tile>
 <tile id="21" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="4 5" />
  </properties>
 </tile>
 <tile id="22" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="23" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 3" />
  </properties>
 </tile>
 <tile id="24" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 4" />
  </properties>
 </tile>
 <tile id="25" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 5" />
  </properties>
 </tile>
 <tile id="26" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 3" />
  </properties>
 </tile>
 <tile id="27" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="28" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 5" />
  </properties>
 </tile>
 <tile id="29" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 3 4" />
  </properties>
 </tile>
 <tile id="30" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 3 5" />
  </properties>
 </tile>
 <tile id="31" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 4 5" />
  </properties>
 </tile>
 <tile id="32" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 2 3" />
  </properties>
 </tile>
 <tile id="33" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 2 4" />
  </properties>
 </tile>
 <tile id="34" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 2 5" />
  </properties>
 </tile>
 <tile id="35" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 3 4" />
  </properties>
 </tile>
 <tile id="36" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 3 5" />
  </properties>
 </tile>
 <tile id="37" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 4 5" />
  </properties>
 </tile>
 <tile id="38" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="39" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 3 5" />
  </properties>
 </tile>
 <tile id="40" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 4 5" />
  </properties>
 </tile>
 <tile id="41" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="3 4 5" />
  </properties>
 </tile>
 <tile id="42" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3" />
  </properties>
 </tile>
 <tile id="43" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="44" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 5" />
  </properties>
 </tile>
 <tile id="45" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 3 4" />
  </properties>
 </tile>
 <tile id="46" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 3 5" />
  </properties>
 </tile>
 <tile id="47" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 4 5" />
  </properties>
 </tile>
 <tile id="48" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="49" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 3 5" />
  </properties>
 </tile>
 <tile id="50" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 4 5" />
  </properties>
 </tile>
 <tile id="51" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 3 4 5" />
  </properties>
 </tile>
 <tile id="52" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 2 3 4" />
  </properties>
 </tile>
 <tile id="53" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 2 3 5" />
  </properties>
 </tile>
 <tile id="54" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 2 4 5" />
  </properties>
 </tile>
 <tile id="55" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 3 4 5" />
  </properties>
 </tile>
 <tile id="56" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="2 3 4 5" />
  </properties>
 </tile>
 <tile id="57" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="58" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 5" />
  </properties>
 </tile>
 <tile id="59" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 4 5" />
  </properties>
 </tile>
 <tile id="60" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 3 4 5" />
  </properties>
 </tile>
 <tile id="61" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 2 3 4 5" />
  </properties>
 </tile>
 <tile id="62" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="63" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="64" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="65" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="66" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="67" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="68" type="shallow_water">
  <properties>
   <property name="terrain" value="shallow_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="69" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
  </properties>
 </tile>
 <tile id="70" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="71" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1" />
  </properties>
 </tile>
 <tile id="72" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="73" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="3" />
  </properties>
 </tile>
 <tile id="74" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="75" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="5" />
  </properties>
 </tile>
 <tile id="76" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1" />
  </properties>
 </tile>
 <tile id="77" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="78" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 3" />
  </properties>
 </tile>
 <tile id="79" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="80" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 5" />
  </properties>
 </tile>
 <tile id="81" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 2" />
  </properties>
 </tile>
 <tile id="82" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 3" />
  </properties>
 </tile>
 <tile id="83" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 4" />
  </properties>
 </tile>
 <tile id="84" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 5" />
  </properties>
 </tile>
 <tile id="85" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 3" />
  </properties>
 </tile>
 <tile id="86" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="87" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 5" />
  </properties>
 </tile>
 <tile id="88" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="3 4" />
  </properties>
 </tile>
 <tile id="89" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="3 5" />
  </properties>
 </tile>
 <tile id="90" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="4 5" />
  </properties>
 </tile>
 <tile id="91" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="92" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 3" />
  </properties>
 </tile>
 <tile id="93" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 4" />
  </properties>
 </tile>
 <tile id="94" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 5" />
  </properties>
 </tile>
 <tile id="95" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 3" />
  </properties>
 </tile>
 <tile id="96" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="97" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 5" />
  </properties>
 </tile>
 <tile id="98" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 3 4" />
  </properties>
 </tile>
 <tile id="99" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 3 5" />
  </properties>
 </tile>
 <tile id="100" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 4 5" />
  </properties>
 </tile>
 <tile id="101" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 2 3" />
  </properties>
 </tile>
 <tile id="102" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 2 4" />
  </properties>
 </tile>
 <tile id="103" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 2 5" />
  </properties>
 </tile>
 <tile id="104" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 3 4" />
  </properties>
 </tile>
 <tile id="105" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 3 5" />
  </properties>
 </tile>
 <tile id="106" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 4 5" />
  </properties>
 </tile>
 <tile id="107" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="108" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 3 5" />
  </properties>
 </tile>
 <tile id="109" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 4 5" />
  </properties>
 </tile>
 <tile id="110" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="3 4 5" />
  </properties>
 </tile>
 <tile id="111" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3" />
  </properties>
 </tile>
 <tile id="112" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="113" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 5" />
  </properties>
 </tile>
 <tile id="114" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 3 4" />
  </properties>
 </tile>
 <tile id="115" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 3 5" />
  </properties>
 </tile>
 <tile id="116" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 4 5" />
  </properties>
 </tile>
 <tile id="117" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="118" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 3 5" />
  </properties>
 </tile>
 <tile id="119" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 4 5" />
  </properties>
 </tile>
 <tile id="120" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 3 4 5" />
  </properties>
 </tile>
 <tile id="121" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 2 3 4" />
  </properties>
 </tile>
 <tile id="122" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 2 3 5" />
  </properties>
 </tile>
 <tile id="123" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 2 4 5" />
  </properties>
 </tile>
 <tile id="124" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 3 4 5" />
  </properties>
 </tile>
 <tile id="125" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="2 3 4 5" />
  </properties>
 </tile>
 <tile id="126" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="127" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 5" />
  </properties>
 </tile>
 <tile id="128" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 4 5" />
  </properties>
 </tile>
 <tile id="129" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 3 4 5" />
  </properties>
 </tile>
 <tile id="130" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 2 3 4 5" />
  </properties>
 </tile>
 <tile id="131" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="132" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="133" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="134" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="135" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="136" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="137" type="deep_water">
  <properties>
   <property name="terrain" value="deep_water" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
</tileset>
