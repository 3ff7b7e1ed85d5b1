<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="32" tileheight="32" tilecount="385" columns="11">
 <image source="tiles.png" width="352" height="1120"/>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="400"/>
   <frame tileid="264" duration="400"/>
   <frame tileid="265" duration="400"/>
   <frame tileid="266" duration="400"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="400"/>
   <frame tileid="267" duration="400"/>
   <frame tileid="268" duration="400"/>
   <frame tileid="269" duration="400"/>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="10" duration="200"/>
   <frame tileid="270" duration="200"/>
   <frame tileid="271" duration="200"/>
   <frame tileid="272" duration="200"/>
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="54" duration="200"/>
   <frame tileid="273" duration="200"/>
   <frame tileid="274" duration="200"/>
   <frame tileid="275" duration="200"/>
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81">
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
  <animation>
   <frame tileid="87" duration="130"/>
   <frame tileid="276" duration="130"/>
   <frame tileid="277" duration="130"/>
   <frame tileid="278" duration="130"/>
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="132" duration="270"/>
   <frame tileid="279" duration="270"/>
   <frame tileid="280" duration="270"/>
   <frame tileid="281" duration="270"/>
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="133" duration="270"/>
   <frame tileid="282" duration="270"/>
   <frame tileid="283" duration="270"/>
   <frame tileid="284" duration="270"/>
  </animation>
 </tile>
 <tile id="134">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="135" duration="270"/>
   <frame tileid="285" duration="270"/>
   <frame tileid="286" duration="270"/>
   <frame tileid="287" duration="270"/>
  </animation>
 </tile>
 <tile id="136">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="136" duration="270"/>
   <frame tileid="288" duration="270"/>
   <frame tileid="289" duration="270"/>
   <frame tileid="290" duration="270"/>
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="137" duration="270"/>
   <frame tileid="291" duration="270"/>
   <frame tileid="292" duration="270"/>
   <frame tileid="293" duration="270"/>
  </animation>
 </tile>
 <tile id="138">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="138" duration="270"/>
   <frame tileid="294" duration="270"/>
   <frame tileid="295" duration="270"/>
   <frame tileid="296" duration="270"/>
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="140" duration="270"/>
   <frame tileid="297" duration="270"/>
   <frame tileid="298" duration="270"/>
   <frame tileid="299" duration="270"/>
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="141" duration="270"/>
   <frame tileid="300" duration="270"/>
   <frame tileid="301" duration="270"/>
   <frame tileid="302" duration="270"/>
  </animation>
 </tile>
 <tile id="142">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="142" duration="270"/>
   <frame tileid="303" duration="270"/>
   <frame tileid="304" duration="270"/>
   <frame tileid="305" duration="270"/>
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="143" duration="270"/>
   <frame tileid="306" duration="270"/>
   <frame tileid="307" duration="270"/>
   <frame tileid="308" duration="270"/>
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="144" duration="270"/>
   <frame tileid="309" duration="270"/>
   <frame tileid="310" duration="270"/>
   <frame tileid="311" duration="270"/>
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="145" duration="270"/>
   <frame tileid="312" duration="270"/>
   <frame tileid="313" duration="270"/>
   <frame tileid="314" duration="270"/>
  </animation>
 </tile>
 <tile id="146">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="146" duration="270"/>
   <frame tileid="315" duration="270"/>
   <frame tileid="316" duration="270"/>
   <frame tileid="317" duration="270"/>
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="147" duration="270"/>
   <frame tileid="318" duration="270"/>
   <frame tileid="319" duration="270"/>
   <frame tileid="320" duration="270"/>
  </animation>
 </tile>
 <tile id="148">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="148" duration="270"/>
   <frame tileid="321" duration="270"/>
   <frame tileid="322" duration="270"/>
   <frame tileid="323" duration="270"/>
  </animation>
 </tile>
 <tile id="149">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="149" duration="270"/>
   <frame tileid="324" duration="270"/>
   <frame tileid="325" duration="270"/>
   <frame tileid="326" duration="270"/>
  </animation>
 </tile>
 <tile id="150">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="150" duration="270"/>
   <frame tileid="327" duration="270"/>
   <frame tileid="328" duration="270"/>
   <frame tileid="329" duration="270"/>
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="151" duration="270"/>
   <frame tileid="330" duration="270"/>
   <frame tileid="331" duration="270"/>
   <frame tileid="332" duration="270"/>
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="152" duration="270"/>
   <frame tileid="333" duration="270"/>
   <frame tileid="334" duration="270"/>
   <frame tileid="335" duration="270"/>
  </animation>
 </tile>
 <tile id="153">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="153" duration="270"/>
   <frame tileid="336" duration="270"/>
   <frame tileid="337" duration="270"/>
   <frame tileid="338" duration="270"/>
  </animation>
 </tile>
 <tile id="154">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="154" duration="270"/>
   <frame tileid="339" duration="270"/>
   <frame tileid="340" duration="270"/>
   <frame tileid="341" duration="270"/>
  </animation>
 </tile>
 <tile id="155">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="155" duration="270"/>
   <frame tileid="342" duration="270"/>
   <frame tileid="343" duration="270"/>
   <frame tileid="344" duration="270"/>
  </animation>
 </tile>
 <tile id="156">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="156" duration="270"/>
   <frame tileid="345" duration="270"/>
   <frame tileid="346" duration="270"/>
   <frame tileid="347" duration="270"/>
  </animation>
 </tile>
 <tile id="157">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="157" duration="270"/>
   <frame tileid="348" duration="270"/>
   <frame tileid="349" duration="270"/>
   <frame tileid="350" duration="270"/>
  </animation>
 </tile>
 <tile id="158">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="158" duration="270"/>
   <frame tileid="351" duration="270"/>
   <frame tileid="352" duration="270"/>
   <frame tileid="353" duration="270"/>
  </animation>
 </tile>
 <tile id="159">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="159" duration="270"/>
   <frame tileid="354" duration="270"/>
   <frame tileid="355" duration="270"/>
   <frame tileid="356" duration="270"/>
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="160" duration="270"/>
   <frame tileid="357" duration="270"/>
   <frame tileid="358" duration="270"/>
   <frame tileid="359" duration="270"/>
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="161" duration="270"/>
   <frame tileid="360" duration="270"/>
   <frame tileid="361" duration="270"/>
   <frame tileid="362" duration="270"/>
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="162" duration="270"/>
   <frame tileid="363" duration="270"/>
   <frame tileid="364" duration="270"/>
   <frame tileid="365" duration="270"/>
  </animation>
 </tile>
 <tile id="163">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="163" duration="270"/>
   <frame tileid="366" duration="270"/>
   <frame tileid="367" duration="270"/>
   <frame tileid="368" duration="270"/>
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="speed" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="164" duration="270"/>
   <frame tileid="369" duration="270"/>
   <frame tileid="370" duration="270"/>
   <frame tileid="371" duration="270"/>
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
 <tile id="197">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="221">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="225">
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
  <animation>
   <frame tileid="231" duration="130"/>
   <frame tileid="372" duration="130"/>
   <frame tileid="373" duration="130"/>
   <frame tileid="374" duration="130"/>
  </animation>
 </tile>
 <tile id="233">
  <animation>
   <frame tileid="233" duration="200"/>
   <frame tileid="375" duration="200"/>
   <frame tileid="376" duration="200"/>
   <frame tileid="377" duration="200"/>
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="cave_floor" type="corner" tile="88">
   <wangcolor name="cave_floor" color="#ff7700" tile="88" probability="1"/>
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="93" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="damp" type="corner" tile="109">
   <wangcolor name="damp" color="#ff7700" tile="109" probability="1"/>
   <wangtile tileid="99" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="100" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="103" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="105" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="108" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="113" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="117" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="118" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="123" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="124" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="127" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="128" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="129" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="130" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="131" wangid="0,1,0,1,0,1,0,1"/>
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
  <wangset name="lava" type="corner" tile="142">
   <wangcolor name="lava" color="#ff7700" tile="142" probability="1"/>
   <wangtile tileid="132" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="133" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="134" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="135" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="136" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="137" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="138" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="139" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="140" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="141" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="145" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="146" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="148" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="149" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="151" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="152" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="153" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="155" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="156" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="157" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="158" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="159" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="160" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="161" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="162" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="163" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="164" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="path" type="corner" tile="21">
   <wangcolor name="path" color="#ff7700" tile="21" probability="1"/>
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
  <wangset name="rock_face" type="corner" tile="175">
   <wangcolor name="rock_face" color="#ff7700" tile="175" probability="1"/>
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
   <wangtile tileid="186" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="187" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="188" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="189" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="190" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="191" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="192" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="194" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="195" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="196" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="197" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="rock_top" type="corner" tile="208">
   <wangcolor name="rock_top" color="#ff7700" tile="208" probability="1"/>
   <wangtile tileid="198" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="199" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="200" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="201" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="202" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="203" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="204" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="205" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="206" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="207" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="208" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="209" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="210" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="211" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="212" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="213" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="214" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="215" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="216" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="217" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="218" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="219" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="220" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="221" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="222" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="223" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="224" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="225" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="227" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="228" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="229" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
