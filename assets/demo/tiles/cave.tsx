<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave" tilewidth="16" tileheight="16" tilecount="752" columns="16">
 <image source="cave.png" width="256" height="752"/>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="10" duration="200"/>
   <frame tileid="576" duration="200"/>
   <frame tileid="577" duration="200"/>
   <frame tileid="578" duration="200"/>
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="11" duration="200"/>
   <frame tileid="579" duration="200"/>
   <frame tileid="580" duration="200"/>
   <frame tileid="581" duration="200"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="208" duration="270"/>
   <frame tileid="582" duration="270"/>
   <frame tileid="583" duration="270"/>
   <frame tileid="584" duration="270"/>
  </animation>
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
  <animation>
   <frame tileid="210" duration="270"/>
   <frame tileid="585" duration="270"/>
   <frame tileid="586" duration="270"/>
   <frame tileid="587" duration="270"/>
  </animation>
 </tile>
 <tile id="211">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="211" duration="270"/>
   <frame tileid="588" duration="270"/>
   <frame tileid="589" duration="270"/>
   <frame tileid="590" duration="270"/>
  </animation>
 </tile>
 <tile id="212">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="212" duration="270"/>
   <frame tileid="591" duration="270"/>
   <frame tileid="592" duration="270"/>
   <frame tileid="593" duration="270"/>
  </animation>
 </tile>
 <tile id="213">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="213" duration="270"/>
   <frame tileid="594" duration="270"/>
   <frame tileid="595" duration="270"/>
   <frame tileid="596" duration="270"/>
  </animation>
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
  <animation>
   <frame tileid="215" duration="270"/>
   <frame tileid="597" duration="270"/>
   <frame tileid="598" duration="270"/>
   <frame tileid="599" duration="270"/>
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="216" duration="270"/>
   <frame tileid="600" duration="270"/>
   <frame tileid="601" duration="270"/>
   <frame tileid="602" duration="270"/>
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="217" duration="270"/>
   <frame tileid="603" duration="270"/>
   <frame tileid="604" duration="270"/>
   <frame tileid="605" duration="270"/>
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="218" duration="270"/>
   <frame tileid="606" duration="270"/>
   <frame tileid="607" duration="270"/>
   <frame tileid="608" duration="270"/>
  </animation>
 </tile>
 <tile id="219">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="219" duration="270"/>
   <frame tileid="609" duration="270"/>
   <frame tileid="610" duration="270"/>
   <frame tileid="611" duration="270"/>
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="220" duration="270"/>
   <frame tileid="612" duration="270"/>
   <frame tileid="613" duration="270"/>
   <frame tileid="614" duration="270"/>
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="221" duration="270"/>
   <frame tileid="615" duration="270"/>
   <frame tileid="616" duration="270"/>
   <frame tileid="617" duration="270"/>
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="222" duration="270"/>
   <frame tileid="618" duration="270"/>
   <frame tileid="619" duration="270"/>
   <frame tileid="620" duration="270"/>
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="223" duration="270"/>
   <frame tileid="621" duration="270"/>
   <frame tileid="622" duration="270"/>
   <frame tileid="623" duration="270"/>
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="224" duration="270"/>
   <frame tileid="624" duration="270"/>
   <frame tileid="625" duration="270"/>
   <frame tileid="626" duration="270"/>
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="225" duration="270"/>
   <frame tileid="627" duration="270"/>
   <frame tileid="628" duration="270"/>
   <frame tileid="629" duration="270"/>
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="226" duration="270"/>
   <frame tileid="630" duration="270"/>
   <frame tileid="631" duration="270"/>
   <frame tileid="632" duration="270"/>
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="227" duration="270"/>
   <frame tileid="633" duration="270"/>
   <frame tileid="634" duration="270"/>
   <frame tileid="635" duration="270"/>
  </animation>
 </tile>
 <tile id="228">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="228" duration="270"/>
   <frame tileid="636" duration="270"/>
   <frame tileid="637" duration="270"/>
   <frame tileid="638" duration="270"/>
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="229" duration="270"/>
   <frame tileid="639" duration="270"/>
   <frame tileid="640" duration="270"/>
   <frame tileid="641" duration="270"/>
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="230" duration="270"/>
   <frame tileid="642" duration="270"/>
   <frame tileid="643" duration="270"/>
   <frame tileid="644" duration="270"/>
  </animation>
 </tile>
 <tile id="231">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="231" duration="270"/>
   <frame tileid="645" duration="270"/>
   <frame tileid="646" duration="270"/>
   <frame tileid="647" duration="270"/>
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="232" duration="270"/>
   <frame tileid="648" duration="270"/>
   <frame tileid="649" duration="270"/>
   <frame tileid="650" duration="270"/>
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="233" duration="270"/>
   <frame tileid="651" duration="270"/>
   <frame tileid="652" duration="270"/>
   <frame tileid="653" duration="270"/>
  </animation>
 </tile>
 <tile id="234">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="234" duration="270"/>
   <frame tileid="654" duration="270"/>
   <frame tileid="655" duration="270"/>
   <frame tileid="656" duration="270"/>
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="235" duration="270"/>
   <frame tileid="657" duration="270"/>
   <frame tileid="658" duration="270"/>
   <frame tileid="659" duration="270"/>
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="236" duration="270"/>
   <frame tileid="660" duration="270"/>
   <frame tileid="661" duration="270"/>
   <frame tileid="662" duration="270"/>
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="237" duration="270"/>
   <frame tileid="663" duration="270"/>
   <frame tileid="664" duration="270"/>
   <frame tileid="665" duration="270"/>
  </animation>
 </tile>
 <tile id="238">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="238" duration="270"/>
   <frame tileid="666" duration="270"/>
   <frame tileid="667" duration="270"/>
   <frame tileid="668" duration="270"/>
  </animation>
 </tile>
 <tile id="239">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="239" duration="270"/>
   <frame tileid="669" duration="270"/>
   <frame tileid="670" duration="270"/>
   <frame tileid="671" duration="270"/>
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="240" duration="270"/>
   <frame tileid="672" duration="270"/>
   <frame tileid="673" duration="270"/>
   <frame tileid="674" duration="270"/>
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="241" duration="270"/>
   <frame tileid="675" duration="270"/>
   <frame tileid="676" duration="270"/>
   <frame tileid="677" duration="270"/>
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="242" duration="270"/>
   <frame tileid="678" duration="270"/>
   <frame tileid="679" duration="270"/>
   <frame tileid="680" duration="270"/>
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="243" duration="270"/>
   <frame tileid="681" duration="270"/>
   <frame tileid="682" duration="270"/>
   <frame tileid="683" duration="270"/>
  </animation>
 </tile>
 <tile id="244">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="244" duration="270"/>
   <frame tileid="684" duration="270"/>
   <frame tileid="685" duration="270"/>
   <frame tileid="686" duration="270"/>
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="245" duration="270"/>
   <frame tileid="687" duration="270"/>
   <frame tileid="688" duration="270"/>
   <frame tileid="689" duration="270"/>
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="246" duration="270"/>
   <frame tileid="690" duration="270"/>
   <frame tileid="691" duration="270"/>
   <frame tileid="692" duration="270"/>
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="247" duration="270"/>
   <frame tileid="693" duration="270"/>
   <frame tileid="694" duration="270"/>
   <frame tileid="695" duration="270"/>
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="248" duration="270"/>
   <frame tileid="696" duration="270"/>
   <frame tileid="697" duration="270"/>
   <frame tileid="698" duration="270"/>
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="249" duration="270"/>
   <frame tileid="699" duration="270"/>
   <frame tileid="700" duration="270"/>
   <frame tileid="701" duration="270"/>
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="250" duration="270"/>
   <frame tileid="702" duration="270"/>
   <frame tileid="703" duration="270"/>
   <frame tileid="704" duration="270"/>
  </animation>
 </tile>
 <tile id="251">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="251" duration="270"/>
   <frame tileid="705" duration="270"/>
   <frame tileid="706" duration="270"/>
   <frame tileid="707" duration="270"/>
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="252" duration="270"/>
   <frame tileid="708" duration="270"/>
   <frame tileid="709" duration="270"/>
   <frame tileid="710" duration="270"/>
  </animation>
 </tile>
 <tile id="253">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="253" duration="270"/>
   <frame tileid="711" duration="270"/>
   <frame tileid="712" duration="270"/>
   <frame tileid="713" duration="270"/>
  </animation>
 </tile>
 <tile id="254">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="254" duration="270"/>
   <frame tileid="714" duration="270"/>
   <frame tileid="715" duration="270"/>
   <frame tileid="716" duration="270"/>
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="255" duration="270"/>
   <frame tileid="717" duration="270"/>
   <frame tileid="718" duration="270"/>
   <frame tileid="719" duration="270"/>
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="269">
  <animation>
   <frame tileid="269" duration="200"/>
   <frame tileid="720" duration="200"/>
   <frame tileid="721" duration="200"/>
   <frame tileid="722" duration="200"/>
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="200"/>
   <frame tileid="723" duration="200"/>
   <frame tileid="724" duration="200"/>
   <frame tileid="725" duration="200"/>
  </animation>
 </tile>
 <tile id="284">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="454" duration="130"/>
   <frame tileid="726" duration="130"/>
   <frame tileid="727" duration="130"/>
   <frame tileid="728" duration="130"/>
  </animation>
 </tile>
 <tile id="458">
  <animation>
   <frame tileid="458" duration="130"/>
   <frame tileid="729" duration="130"/>
   <frame tileid="730" duration="130"/>
   <frame tileid="731" duration="130"/>
  </animation>
 </tile>
 <tile id="460">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="485" duration="200"/>
   <frame tileid="732" duration="200"/>
   <frame tileid="733" duration="200"/>
   <frame tileid="734" duration="200"/>
  </animation>
 </tile>
 <tile id="486">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="486" duration="200"/>
   <frame tileid="735" duration="200"/>
   <frame tileid="736" duration="200"/>
   <frame tileid="737" duration="200"/>
  </animation>
 </tile>
 <tile id="487">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="487" duration="200"/>
   <frame tileid="738" duration="200"/>
   <frame tileid="739" duration="200"/>
   <frame tileid="740" duration="200"/>
  </animation>
 </tile>
 <tile id="491">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="502" duration="200"/>
   <frame tileid="741" duration="200"/>
   <frame tileid="742" duration="200"/>
   <frame tileid="743" duration="200"/>
  </animation>
 </tile>
 <tile id="503">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="503" duration="200"/>
   <frame tileid="744" duration="200"/>
   <frame tileid="745" duration="200"/>
   <frame tileid="746" duration="200"/>
  </animation>
 </tile>
 <tile id="512">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="black_ice" type="corner" tile="127">
   <wangcolor name="black_ice" color="#ff7700" tile="127" probability="1"/>
   <wangtile tileid="112" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="113" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="115" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="116" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="117" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="118" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="119" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="120" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="122" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="123" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="124" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="125" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="128" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="130" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="133" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="135" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="136" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="140" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="141" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="144" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="145" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="146" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="147" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="148" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="149" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="150" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="151" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="152" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="153" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="155" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="156" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="157" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="158" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="cave_floor" type="corner" tile="0">
   <wangcolor name="cave_floor" color="#ff7700" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="cliff_top" type="corner" tile="415">
   <wangcolor name="cliff_top" color="#ff7700" tile="415" probability="1"/>
   <wangtile tileid="400" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="401" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="402" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="403" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="404" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="405" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="406" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="407" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="408" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="409" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="410" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="411" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="412" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="413" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="414" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="415" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="416" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="417" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="418" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="419" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="420" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="421" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="422" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="423" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="424" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="425" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="426" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="427" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="428" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="429" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="430" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="431" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="432" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="433" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="434" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="435" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="436" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="437" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="438" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="439" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="440" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="441" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="442" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="443" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="444" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="445" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="446" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="447" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="damp" type="corner" tile="31">
   <wangcolor name="damp" color="#ff7700" tile="31" probability="1"/>
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="17" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="21" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="24" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="55" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="61" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="62" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="frost" type="corner" tile="175">
   <wangcolor name="frost" color="#ff7700" tile="175" probability="1"/>
   <wangtile tileid="160" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="161" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="162" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="163" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="164" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="165" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="166" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="167" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="168" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="169" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="170" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="171" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="172" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="173" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="174" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="176" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="178" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="179" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="180" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="181" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="182" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="183" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="184" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="185" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="186" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="187" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="188" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="189" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="192" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="194" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="195" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="196" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="197" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="198" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="199" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="200" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="201" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="202" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="203" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="204" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="205" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="206" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="ice" type="corner" tile="79">
   <wangcolor name="ice" color="#ff7700" tile="79" probability="1"/>
   <wangtile tileid="64" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="69" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="70" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="72" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="75" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="83" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="85" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="87" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="97" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="99" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="100" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="103" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="104" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="105" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="106" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="107" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="108" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="110" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="paving" type="corner" tile="261">
   <wangcolor name="paving" color="#ff7700" tile="261" probability="1"/>
   <wangtile tileid="256" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="257" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="258" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="259" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="260" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="261" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="272" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="273" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="274" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="275" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="276" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="277" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="288" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="289" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="290" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="291" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="292" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="293" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="pool" type="corner" tile="223">
   <wangcolor name="pool" color="#ff7700" tile="223" probability="1"/>
   <wangtile tileid="208" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="209" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="210" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="211" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="212" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="213" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="214" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="215" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="216" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="217" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="218" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="219" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="220" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="221" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="222" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="223" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="224" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="225" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="226" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="227" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="229" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="231" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="232" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="233" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="234" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="235" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="236" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="237" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="238" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="240" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="241" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="242" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="243" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="244" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="245" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="246" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="247" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="248" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="249" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="250" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="251" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="252" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="253" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="254" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="rock_face" type="corner" tile="319">
   <wangcolor name="rock_face" color="#ff7700" tile="319" probability="1"/>
   <wangtile tileid="304" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="305" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="306" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="307" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="308" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="309" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="310" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="311" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="312" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="313" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="314" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="315" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="316" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="317" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="318" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="319" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="320" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="321" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="322" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="323" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="324" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="325" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="326" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="327" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="328" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="329" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="330" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="331" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="332" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="333" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="335" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="336" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="337" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="338" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="339" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="340" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="341" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="342" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="343" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="344" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="345" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="346" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="347" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="348" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="349" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="350" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="rock_top" type="corner" tile="367">
   <wangcolor name="rock_top" color="#ff7700" tile="367" probability="1"/>
   <wangtile tileid="352" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="353" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="354" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="355" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="356" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="357" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="358" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="359" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="360" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="361" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="362" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="363" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="364" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="365" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="366" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="367" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="368" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="369" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="370" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="371" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="372" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="373" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="374" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="375" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="376" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="377" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="378" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="379" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="380" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="381" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="382" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="383" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="384" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="385" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="386" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="387" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="388" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="389" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="390" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="391" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="392" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="393" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="394" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="395" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="396" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="397" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="398" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="399" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="runner" type="corner" tile="267">
   <wangcolor name="runner" color="#ff7700" tile="267" probability="1"/>
   <wangtile tileid="262" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="263" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="264" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="265" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="266" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="267" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="278" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="279" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="280" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="281" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="282" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="283" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="294" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="295" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="296" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="297" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="298" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="299" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
