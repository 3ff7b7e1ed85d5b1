<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="indoors" tilewidth="32" tileheight="32" tilecount="336" columns="16">
 <image source="indoors.png" width="512" height="672"/>
 <tile id="4">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="9" duration="170"/>
   <frame tileid="288" duration="170"/>
   <frame tileid="289" duration="170"/>
   <frame tileid="290" duration="170"/>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="11" duration="170"/>
   <frame tileid="291" duration="170"/>
   <frame tileid="292" duration="170"/>
   <frame tileid="293" duration="170"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="13" duration="900"/>
   <frame tileid="294" duration="900"/>
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141">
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
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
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
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="164" duration="170"/>
   <frame tileid="295" duration="170"/>
   <frame tileid="296" duration="170"/>
   <frame tileid="297" duration="170"/>
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166">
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
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="173" duration="130"/>
   <frame tileid="298" duration="130"/>
   <frame tileid="299" duration="130"/>
   <frame tileid="300" duration="130"/>
  </animation>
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
  <animation>
   <frame tileid="175" duration="130"/>
   <frame tileid="301" duration="130"/>
   <frame tileid="302" duration="130"/>
   <frame tileid="303" duration="130"/>
  </animation>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="190" duration="130"/>
   <frame tileid="304" duration="130"/>
   <frame tileid="305" duration="130"/>
   <frame tileid="306" duration="130"/>
  </animation>
 </tile>
 <tile id="191">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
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
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="205" duration="130"/>
   <frame tileid="307" duration="130"/>
   <frame tileid="308" duration="130"/>
   <frame tileid="309" duration="130"/>
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="206" duration="130"/>
   <frame tileid="310" duration="130"/>
   <frame tileid="311" duration="130"/>
   <frame tileid="312" duration="130"/>
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="207" duration="130"/>
   <frame tileid="313" duration="130"/>
   <frame tileid="314" duration="130"/>
   <frame tileid="315" duration="130"/>
  </animation>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="217" duration="170"/>
   <frame tileid="316" duration="170"/>
   <frame tileid="317" duration="170"/>
   <frame tileid="318" duration="170"/>
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="218" duration="170"/>
   <frame tileid="319" duration="170"/>
   <frame tileid="320" duration="170"/>
   <frame tileid="321" duration="170"/>
  </animation>
 </tile>
 <tile id="219">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="228" duration="170"/>
   <frame tileid="322" duration="170"/>
   <frame tileid="323" duration="170"/>
   <frame tileid="324" duration="170"/>
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="303">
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
 <tile id="320">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="low" type="bool" value="true"/>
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
 <wangsets>
  <wangset name="beyond" type="corner" tile="127">
   <wangcolor name="beyond" color="#ff7700" tile="127" probability="1"/>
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
  <wangset name="blue_rug" type="corner" tile="79">
   <wangcolor name="blue_rug" color="#ff7700" tile="79" probability="1"/>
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
  <wangset name="floor" type="corner" tile="0">
   <wangcolor name="floor" color="#ff7700" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="rug" type="corner" tile="31">
   <wangcolor name="rug" color="#ff7700" tile="31" probability="1"/>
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
 </wangsets>
</tileset>
