<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="32" tileheight="32" tilecount="330" columns="11">
 <image source="tiles.png" width="352" height="960"/>
 <tile id="10">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="44" duration="270"/>
   <frame tileid="209" duration="270"/>
   <frame tileid="210" duration="270"/>
   <frame tileid="211" duration="270"/>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="45" duration="270"/>
   <frame tileid="212" duration="270"/>
   <frame tileid="213" duration="270"/>
   <frame tileid="214" duration="270"/>
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="46" duration="270"/>
   <frame tileid="215" duration="270"/>
   <frame tileid="216" duration="270"/>
   <frame tileid="217" duration="270"/>
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="47" duration="270"/>
   <frame tileid="218" duration="270"/>
   <frame tileid="219" duration="270"/>
   <frame tileid="220" duration="270"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="48" duration="270"/>
   <frame tileid="221" duration="270"/>
   <frame tileid="222" duration="270"/>
   <frame tileid="223" duration="270"/>
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="49" duration="270"/>
   <frame tileid="224" duration="270"/>
   <frame tileid="225" duration="270"/>
   <frame tileid="226" duration="270"/>
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="50" duration="270"/>
   <frame tileid="227" duration="270"/>
   <frame tileid="228" duration="270"/>
   <frame tileid="229" duration="270"/>
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="51" duration="270"/>
   <frame tileid="230" duration="270"/>
   <frame tileid="231" duration="270"/>
   <frame tileid="232" duration="270"/>
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="52" duration="270"/>
   <frame tileid="233" duration="270"/>
   <frame tileid="234" duration="270"/>
   <frame tileid="235" duration="270"/>
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="53" duration="270"/>
   <frame tileid="236" duration="270"/>
   <frame tileid="237" duration="270"/>
   <frame tileid="238" duration="270"/>
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="54" duration="270"/>
   <frame tileid="239" duration="270"/>
   <frame tileid="240" duration="270"/>
   <frame tileid="241" duration="270"/>
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="55" duration="270"/>
   <frame tileid="242" duration="270"/>
   <frame tileid="243" duration="270"/>
   <frame tileid="244" duration="270"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="56" duration="270"/>
   <frame tileid="245" duration="270"/>
   <frame tileid="246" duration="270"/>
   <frame tileid="247" duration="270"/>
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="57" duration="270"/>
   <frame tileid="248" duration="270"/>
   <frame tileid="249" duration="270"/>
   <frame tileid="250" duration="270"/>
  </animation>
 </tile>
 <tile id="58">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="58" duration="270"/>
   <frame tileid="251" duration="270"/>
   <frame tileid="252" duration="270"/>
   <frame tileid="253" duration="270"/>
  </animation>
 </tile>
 <tile id="59">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="59" duration="270"/>
   <frame tileid="254" duration="270"/>
   <frame tileid="255" duration="270"/>
   <frame tileid="256" duration="270"/>
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="60" duration="270"/>
   <frame tileid="257" duration="270"/>
   <frame tileid="258" duration="270"/>
   <frame tileid="259" duration="270"/>
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="61" duration="270"/>
   <frame tileid="260" duration="270"/>
   <frame tileid="261" duration="270"/>
   <frame tileid="262" duration="270"/>
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="62" duration="270"/>
   <frame tileid="263" duration="270"/>
   <frame tileid="264" duration="270"/>
   <frame tileid="265" duration="270"/>
  </animation>
 </tile>
 <tile id="63">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="63" duration="270"/>
   <frame tileid="266" duration="270"/>
   <frame tileid="267" duration="270"/>
   <frame tileid="268" duration="270"/>
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="64" duration="270"/>
   <frame tileid="269" duration="270"/>
   <frame tileid="270" duration="270"/>
   <frame tileid="271" duration="270"/>
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="65" duration="270"/>
   <frame tileid="272" duration="270"/>
   <frame tileid="273" duration="270"/>
   <frame tileid="274" duration="270"/>
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="66" duration="270"/>
   <frame tileid="275" duration="270"/>
   <frame tileid="276" duration="270"/>
   <frame tileid="277" duration="270"/>
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="67" duration="270"/>
   <frame tileid="278" duration="270"/>
   <frame tileid="279" duration="270"/>
   <frame tileid="280" duration="270"/>
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="68" duration="270"/>
   <frame tileid="281" duration="270"/>
   <frame tileid="282" duration="270"/>
   <frame tileid="283" duration="270"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="69" duration="270"/>
   <frame tileid="284" duration="270"/>
   <frame tileid="285" duration="270"/>
   <frame tileid="286" duration="270"/>
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="70" duration="270"/>
   <frame tileid="287" duration="270"/>
   <frame tileid="288" duration="270"/>
   <frame tileid="289" duration="270"/>
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="71" duration="270"/>
   <frame tileid="290" duration="270"/>
   <frame tileid="291" duration="270"/>
   <frame tileid="292" duration="270"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="72" duration="270"/>
   <frame tileid="293" duration="270"/>
   <frame tileid="294" duration="270"/>
   <frame tileid="295" duration="270"/>
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="73" duration="270"/>
   <frame tileid="296" duration="270"/>
   <frame tileid="297" duration="270"/>
   <frame tileid="298" duration="270"/>
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="74" duration="270"/>
   <frame tileid="299" duration="270"/>
   <frame tileid="300" duration="270"/>
   <frame tileid="301" duration="270"/>
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="75" duration="270"/>
   <frame tileid="302" duration="270"/>
   <frame tileid="303" duration="270"/>
   <frame tileid="304" duration="270"/>
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="76" duration="270"/>
   <frame tileid="305" duration="270"/>
   <frame tileid="306" duration="270"/>
   <frame tileid="307" duration="270"/>
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="270"/>
   <frame tileid="308" duration="270"/>
   <frame tileid="309" duration="270"/>
   <frame tileid="310" duration="270"/>
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="270"/>
   <frame tileid="311" duration="270"/>
   <frame tileid="312" duration="270"/>
   <frame tileid="313" duration="270"/>
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="178" duration="170"/>
   <frame tileid="314" duration="170"/>
   <frame tileid="315" duration="170"/>
   <frame tileid="316" duration="170"/>
  </animation>
 </tile>
 <tile id="179">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="179" duration="170"/>
   <frame tileid="317" duration="170"/>
   <frame tileid="318" duration="170"/>
   <frame tileid="319" duration="170"/>
  </animation>
 </tile>
 <tile id="180">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="400"/>
   <frame tileid="320" duration="400"/>
   <frame tileid="321" duration="400"/>
   <frame tileid="322" duration="400"/>
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="400"/>
   <frame tileid="323" duration="400"/>
   <frame tileid="324" duration="400"/>
   <frame tileid="325" duration="400"/>
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="brook" type="corner" tile="54">
   <wangcolor name="brook" color="#ff7700" tile="54" probability="1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="46" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="49" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="51" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="57" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="60" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="63" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="70" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="72" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="73" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="75" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="floor" type="corner" tile="6">
   <wangcolor name="floor" color="#ff7700" tile="6" probability="1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="grass" type="corner" tile="0">
   <wangcolor name="grass" color="#ff7700" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="lane" type="corner" tile="21">
   <wangcolor name="lane" color="#ff7700" tile="21" probability="1"/>
   <wangtile tileid="11" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="17" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="35" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="walls" type="corner" tile="87">
   <wangcolor name="walls" color="#ff7700" tile="87" probability="1"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="78" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="79" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="90" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="91" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="93" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="95" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="101" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="103" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="105" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="106" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="107" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="108" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
