<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hex_fields" tilewidth="144" tileheight="168" tilecount="150" columns="10">
 <tileoffset x="-24" y="29" />
 <image source="hex_fields.png" width="1440" height="2520" />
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
   <property name="links" value="1" />
  </properties>
 </tile>
 <tile id="3" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="4" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="3" />
  </properties>
 </tile>
 <tile id="5" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="6" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="5" />
  </properties>
 </tile>
 <tile id="7" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1" />
  </properties>
 </tile>
 <tile id="8" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="9" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 3" />
  </properties>
 </tile>
 <tile id="10" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="11" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 5" />
  </properties>
 </tile>
 <tile id="12" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2" />
  </properties>
 </tile>
 <tile id="13" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 3" />
  </properties>
 </tile>
 <tile id="14" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 4" />
  </properties>
 </tile>
 <tile id="15" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 5" />
  </properties>
 </tile>
 <tile id="16" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 3" />
  </properties>
 </tile>
 <tile id="17" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="18" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 5" />
  </properties>
 </tile>
 <tile id="19" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="3 4" />
  </properties>
 </tile>
 <tile id="20" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="3 5" />
  </properties>
 </tile>
 <tile id="21" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="4 5" />
  </properties>
 </tile>
 <tile id="22" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="23" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 3" />
  </properties>
 </tile>
 <tile id="24" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 4" />
  </properties>
 </tile>
 <tile id="25" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 5" />
  </properties>
 </tile>
 <tile id="26" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3" />
  </properties>
 </tile>
 <tile id="27" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="28" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 5" />
  </properties>
 </tile>
 <tile id="29" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 3 4" />
  </properties>
 </tile>
 <tile id="30" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 3 5" />
  </properties>
 </tile>
 <tile id="31" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 4 5" />
  </properties>
 </tile>
 <tile id="32" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 3" />
  </properties>
 </tile>
 <tile id="33" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 4" />
  </properties>
 </tile>
 <tile id="34" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 5" />
  </properties>
 </tile>
 <tile id="35" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 3 4" />
  </properties>
 </tile>
 <tile id="36" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 3 5" />
  </properties>
 </tile>
 <tile id="37" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 4 5" />
  </properties>
 </tile>
 <tile id="38" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="39" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 3 5" />
  </properties>
 </tile>
 <tile id="40" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 4 5" />
  </properties>
 </tile>
 <tile id="41" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="3 4 5" />
  </properties>
 </tile>
 <tile id="42" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3" />
  </properties>
 </tile>
 <tile id="43" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="44" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 5" />
  </properties>
 </tile>
 <tile id="45" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 3 4" />
  </properties>
 </tile>
 <tile id="46" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 3 5" />
  </properties>
 </tile>
 <tile id="47" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 4 5" />
  </properties>
 </tile>
 <tile id="48" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="49" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3 5" />
  </properties>
 </tile>
 <tile id="50" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 4 5" />
  </properties>
 </tile>
 <tile id="51" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 3 4 5" />
  </properties>
 </tile>
 <tile id="52" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 3 4" />
  </properties>
 </tile>
 <tile id="53" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 3 5" />
  </properties>
 </tile>
 <tile id="54" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 4 5" />
  </properties>
 </tile>
 <tile id="55" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 3 4 5" />
  </properties>
 </tile>
 <tile id="56" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="2 3 4 5" />
  </properties>
 </tile>
 <tile id="57" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="58" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 5" />
  </properties>
 </tile>
 <tile id="59" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 4 5" />
  </properties>
 </tile>
 <tile id="60" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 3 4 5" />
  </properties>
 </tile>
 <tile id="61" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 2 3 4 5" />
  </properties>
 </tile>
 <tile id="62" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="63" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="64" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="65" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="66" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="67" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="68" type="soil">
  <properties>
   <property name="terrain" value="open" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="69" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="70" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="71" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1" />
  </properties>
 </tile>
 <tile id="72" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="73" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="3" />
  </properties>
 </tile>
 <tile id="74" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="75" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="5" />
  </properties>
 </tile>
 <tile id="76" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1" />
  </properties>
 </tile>
 <tile id="77" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="78" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 3" />
  </properties>
 </tile>
 <tile id="79" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="80" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 5" />
  </properties>
 </tile>
 <tile id="81" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 2" />
  </properties>
 </tile>
 <tile id="82" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 3" />
  </properties>
 </tile>
 <tile id="83" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 4" />
  </properties>
 </tile>
 <tile id="84" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 5" />
  </properties>
 </tile>
 <tile id="85" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2 3" />
  </properties>
 </tile>
 <tile id="86" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="87" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2 5" />
  </properties>
 </tile>
 <tile id="88" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="3 4" />
  </properties>
 </tile>
 <tile id="89" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="3 5" />
  </properties>
 </tile>
 <tile id="90" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="4 5" />
  </properties>
 </tile>
 <tile id="91" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="92" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 3" />
  </properties>
 </tile>
 <tile id="93" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 4" />
  </properties>
 </tile>
 <tile id="94" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 5" />
  </properties>
 </tile>
 <tile id="95" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2 3" />
  </properties>
 </tile>
 <tile id="96" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="97" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2 5" />
  </properties>
 </tile>
 <tile id="98" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 3 4" />
  </properties>
 </tile>
 <tile id="99" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 3 5" />
  </properties>
 </tile>
 <tile id="100" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 4 5" />
  </properties>
 </tile>
 <tile id="101" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 2 3" />
  </properties>
 </tile>
 <tile id="102" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 2 4" />
  </properties>
 </tile>
 <tile id="103" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 2 5" />
  </properties>
 </tile>
 <tile id="104" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 3 4" />
  </properties>
 </tile>
 <tile id="105" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 3 5" />
  </properties>
 </tile>
 <tile id="106" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 4 5" />
  </properties>
 </tile>
 <tile id="107" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="108" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2 3 5" />
  </properties>
 </tile>
 <tile id="109" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2 4 5" />
  </properties>
 </tile>
 <tile id="110" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="3 4 5" />
  </properties>
 </tile>
 <tile id="111" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 2 3" />
  </properties>
 </tile>
 <tile id="112" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="113" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 2 5" />
  </properties>
 </tile>
 <tile id="114" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 3 4" />
  </properties>
 </tile>
 <tile id="115" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 3 5" />
  </properties>
 </tile>
 <tile id="116" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 4 5" />
  </properties>
 </tile>
 <tile id="117" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="118" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2 3 5" />
  </properties>
 </tile>
 <tile id="119" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2 4 5" />
  </properties>
 </tile>
 <tile id="120" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 3 4 5" />
  </properties>
 </tile>
 <tile id="121" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 2 3 4" />
  </properties>
 </tile>
 <tile id="122" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 2 3 5" />
  </properties>
 </tile>
 <tile id="123" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 2 4 5" />
  </properties>
 </tile>
 <tile id="124" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 3 4 5" />
  </properties>
 </tile>
 <tile id="125" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="2 3 4 5" />
  </properties>
 </tile>
 <tile id="126" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="127" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 2 3 5" />
  </properties>
 </tile>
 <tile id="128" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 2 4 5" />
  </properties>
 </tile>
 <tile id="129" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 3 4 5" />
  </properties>
 </tile>
 <tile id="130" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 2 3 4 5" />
  </properties>
 </tile>
 <tile id="131" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="132" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="133" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="-1 1" />
  </properties>
 </tile>
 <tile id="134" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="-1 2" />
  </properties>
 </tile>
 <tile id="135" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="-1 4" />
  </properties>
 </tile>
 <tile id="136" type="hedge">
  <properties>
   <property name="terrain" value="brush" />
   <property name="height" type="float" value="2" />
   <property name="concealment" type="float" value="0.6" />
   <property name="links" value="-1 5" />
  </properties>
 </tile>
 <tile id="137" type="crop">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="138" type="crop">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="139" type="crop">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="140" type="crop">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="141" type="greens">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="142" type="greens">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="143" type="greens">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
</tileset>
