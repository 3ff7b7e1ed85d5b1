<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="plants" tilewidth="32" tileheight="32" tilecount="208" columns="16">
 <image source="plants.png" width="512" height="416"/>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="400"/>
   <frame tileid="176" duration="400"/>
   <frame tileid="177" duration="400"/>
   <frame tileid="178" duration="400"/>
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="400"/>
   <frame tileid="179" duration="400"/>
   <frame tileid="180" duration="400"/>
   <frame tileid="181" duration="400"/>
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="400"/>
   <frame tileid="182" duration="400"/>
   <frame tileid="183" duration="400"/>
   <frame tileid="184" duration="400"/>
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="400"/>
   <frame tileid="185" duration="400"/>
   <frame tileid="186" duration="400"/>
   <frame tileid="187" duration="400"/>
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="400"/>
   <frame tileid="188" duration="400"/>
   <frame tileid="189" duration="400"/>
   <frame tileid="190" duration="400"/>
  </animation>
 </tile>
 <tile id="130">
  <animation>
   <frame tileid="130" duration="400"/>
   <frame tileid="191" duration="400"/>
   <frame tileid="192" duration="400"/>
   <frame tileid="193" duration="400"/>
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="131" duration="400"/>
   <frame tileid="194" duration="400"/>
   <frame tileid="195" duration="400"/>
   <frame tileid="196" duration="400"/>
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="132" duration="400"/>
   <frame tileid="197" duration="400"/>
   <frame tileid="198" duration="400"/>
   <frame tileid="199" duration="400"/>
  </animation>
 </tile>
 <tile id="138">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="low" type="bool" value="true"/>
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
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="146" duration="600"/>
   <frame tileid="200" duration="600"/>
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="149" duration="400"/>
   <frame tileid="201" duration="400"/>
  </animation>
 </tile>
 <tile id="150">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="150" duration="700"/>
   <frame tileid="202" duration="700"/>
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="600"/>
   <frame tileid="203" duration="600"/>
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="170" duration="600"/>
   <frame tileid="204" duration="600"/>
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
