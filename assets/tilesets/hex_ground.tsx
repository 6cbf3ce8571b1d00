<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hex_ground" tilewidth="144" tileheight="168" tilecount="90" columns="10">
 <tileoffset x="-24" y="29" />
 <image source="hex_ground.png" width="1440" height="1512" />
 <tile id="0" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="3" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="4" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="5" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="6" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="7" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="8" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="9" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="10" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="11" type="grass">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="12" type="meadow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="13" type="meadow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="14" type="meadow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="15" type="meadow">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="16" type="grid_line" />
 <tile id="17" type="bridge">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="-1 1" />
  </properties>
 </tile>
 <tile id="18" type="bridge">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="-1" />
  </properties>
 </tile>
 <tile id="19" type="bridge">
  <properties>
   <property name="terrain" value="road" />
   <property name="links" value="1" />
  </properties>
 </tile>
 <tile id="20" type="bridge">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="21" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="22" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0" />
  </properties>
 </tile>
 <tile id="23" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1" />
  </properties>
 </tile>
 <tile id="24" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="2" />
  </properties>
 </tile>
 <tile id="25" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="3" />
  </properties>
 </tile>
 <tile id="26" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="4" />
  </properties>
 </tile>
 <tile id="27" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="5" />
  </properties>
 </tile>
 <tile id="28" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1" />
  </properties>
 </tile>
 <tile id="29" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 2" />
  </properties>
 </tile>
 <tile id="30" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 3" />
  </properties>
 </tile>
 <tile id="31" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 4" />
  </properties>
 </tile>
 <tile id="32" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 5" />
  </properties>
 </tile>
 <tile id="33" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 2" />
  </properties>
 </tile>
 <tile id="34" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 3" />
  </properties>
 </tile>
 <tile id="35" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 4" />
  </properties>
 </tile>
 <tile id="36" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 5" />
  </properties>
 </tile>
 <tile id="37" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="2 3" />
  </properties>
 </tile>
 <tile id="38" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="2 4" />
  </properties>
 </tile>
 <tile id="39" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="2 5" />
  </properties>
 </tile>
 <tile id="40" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="3 4" />
  </properties>
 </tile>
 <tile id="41" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="3 5" />
  </properties>
 </tile>
 <tile id="42" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="4 5" />
  </properties>
 </tile>
 <tile id="43" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2" />
  </properties>
 </tile>
 <tile id="44" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 3" />
  </properties>
 </tile>
 <tile id="45" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 4" />
  </properties>
 </tile>
 <tile id="46" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 5" />
  </properties>
 </tile>
 <tile id="47" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 2 3" />
  </properties>
 </tile>
 <tile id="48" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 2 4" />
  </properties>
 </tile>
 <tile id="49" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 2 5" />
  </properties>
 </tile>
 <tile id="50" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 3 4" />
  </properties>
 </tile>
 <tile id="51" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 3 5" />
  </properties>
 </tile>
 <tile id="52" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 4 5" />
  </properties>
 </tile>
 <tile id="53" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 2 3" />
  </properties>
 </tile>
 <tile id="54" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 2 4" />
  </properties>
 </tile>
 <tile id="55" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 2 5" />
  </properties>
 </tile>
 <tile id="56" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 3 4" />
  </properties>
 </tile>
 <tile id="57" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 3 5" />
  </properties>
 </tile>
 <tile id="58" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 4 5" />
  </properties>
 </tile>
 <tile id="59" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="2 3 4" />
  </properties>
 </tile>
 <tile id="60" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="2 3 5" />
  </properties>
 </tile>
 <tile id="61" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="2 4 5" />
  </properties>
 </tile>
 <tile id="62" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="3 4 5" />
  </properties>
 </tile>
 <tile id="63" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 3" />
  </properties>
 </tile>
 <tile id="64" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 4" />
  </properties>
 </tile>
 <tile id="65" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 5" />
  </properties>
 </tile>
 <tile id="66" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 3 4" />
  </properties>
 </tile>
 <tile id="67" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 3 5" />
  </properties>
 </tile>
 <tile id="68" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 4 5" />
  </properties>
 </tile>
 <tile id="69" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 2 3 4" />
  </properties>
 </tile>
 <tile id="70" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 2 3 5" />
  </properties>
 </tile>
 <tile id="71" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 2 4 5" />
  </properties>
 </tile>
 <tile id="72" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 3 4 5" />
  </properties>
 </tile>
 <tile id="73" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 2 3 4" />
  </properties>
 </tile>
 <tile id="74" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 2 3 5" />
  </properties>
 </tile>
 <tile id="75" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 2 4 5" />
  </properties>
 </tile>
 <tile id="76" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 3 4 5" />
  </properties>
 </tile>
 <tile id="77" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="2 3 4 5" />
  </properties>
 </tile>
 <tile id="78" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 3 4" />
  </properties>
 </tile>
 <tile id="79" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 3 5" />
  </properties>
 </tile>
 <tile id="80" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 4 5" />
  </properties>
 </tile>
 <tile id="81" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 3 4 5" />
  </properties>
 </tile>
 <tile id="82" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 2 3 4 5" />
  </properties>
 </tile>
 <tile id="83" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="84" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="85" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="86" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="87" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="88" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
 <tile id="89" type="undergrowth">
  <properties>
   <property name="terrain" value="woods" />
   <property name="links" value="0 1 2 3 4 5" />
  </properties>
 </tile>
</tileset>
