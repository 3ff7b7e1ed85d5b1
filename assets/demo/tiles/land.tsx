<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="land" tilewidth="32" tileheight="32" tilecount="1056" columns="16">
 <image source="land.png" width="512" height="2112"/>
 <tile id="448">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="448" duration="270"/>
   <frame tileid="640" duration="270"/>
   <frame tileid="641" duration="270"/>
   <frame tileid="642" duration="270"/>
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="449" duration="270"/>
   <frame tileid="643" duration="270"/>
   <frame tileid="644" duration="270"/>
   <frame tileid="645" duration="270"/>
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="450" duration="270"/>
   <frame tileid="646" duration="270"/>
   <frame tileid="647" duration="270"/>
   <frame tileid="648" duration="270"/>
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="451" duration="270"/>
   <frame tileid="649" duration="270"/>
   <frame tileid="650" duration="270"/>
   <frame tileid="651" duration="270"/>
  </animation>
 </tile>
 <tile id="452">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="452" duration="270"/>
   <frame tileid="652" duration="270"/>
   <frame tileid="653" duration="270"/>
   <frame tileid="654" duration="270"/>
  </animation>
 </tile>
 <tile id="453">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="453" duration="270"/>
   <frame tileid="655" duration="270"/>
   <frame tileid="656" duration="270"/>
   <frame tileid="657" duration="270"/>
  </animation>
 </tile>
 <tile id="454">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="454" duration="270"/>
   <frame tileid="658" duration="270"/>
   <frame tileid="659" duration="270"/>
   <frame tileid="660" duration="270"/>
  </animation>
 </tile>
 <tile id="455">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="455" duration="270"/>
   <frame tileid="661" duration="270"/>
   <frame tileid="662" duration="270"/>
   <frame tileid="663" duration="270"/>
  </animation>
 </tile>
 <tile id="456">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="456" duration="270"/>
   <frame tileid="664" duration="270"/>
   <frame tileid="665" duration="270"/>
   <frame tileid="666" duration="270"/>
  </animation>
 </tile>
 <tile id="457">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="457" duration="270"/>
   <frame tileid="667" duration="270"/>
   <frame tileid="668" duration="270"/>
   <frame tileid="669" duration="270"/>
  </animation>
 </tile>
 <tile id="458">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="458" duration="270"/>
   <frame tileid="670" duration="270"/>
   <frame tileid="671" duration="270"/>
   <frame tileid="672" duration="270"/>
  </animation>
 </tile>
 <tile id="459">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="459" duration="270"/>
   <frame tileid="673" duration="270"/>
   <frame tileid="674" duration="270"/>
   <frame tileid="675" duration="270"/>
  </animation>
 </tile>
 <tile id="460">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="460" duration="270"/>
   <frame tileid="676" duration="270"/>
   <frame tileid="677" duration="270"/>
   <frame tileid="678" duration="270"/>
  </animation>
 </tile>
 <tile id="461">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="461" duration="270"/>
   <frame tileid="679" duration="270"/>
   <frame tileid="680" duration="270"/>
   <frame tileid="681" duration="270"/>
  </animation>
 </tile>
 <tile id="462">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="462" duration="270"/>
   <frame tileid="682" duration="270"/>
   <frame tileid="683" duration="270"/>
   <frame tileid="684" duration="270"/>
  </animation>
 </tile>
 <tile id="463">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="463" duration="270"/>
   <frame tileid="685" duration="270"/>
   <frame tileid="686" duration="270"/>
   <frame tileid="687" duration="270"/>
  </animation>
 </tile>
 <tile id="464">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="464" duration="270"/>
   <frame tileid="688" duration="270"/>
   <frame tileid="689" duration="270"/>
   <frame tileid="690" duration="270"/>
  </animation>
 </tile>
 <tile id="465">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="465" duration="270"/>
   <frame tileid="691" duration="270"/>
   <frame tileid="692" duration="270"/>
   <frame tileid="693" duration="270"/>
  </animation>
 </tile>
 <tile id="466">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="466" duration="270"/>
   <frame tileid="694" duration="270"/>
   <frame tileid="695" duration="270"/>
   <frame tileid="696" duration="270"/>
  </animation>
 </tile>
 <tile id="467">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="467" duration="270"/>
   <frame tileid="697" duration="270"/>
   <frame tileid="698" duration="270"/>
   <frame tileid="699" duration="270"/>
  </animation>
 </tile>
 <tile id="468">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="468" duration="270"/>
   <frame tileid="700" duration="270"/>
   <frame tileid="701" duration="270"/>
   <frame tileid="702" duration="270"/>
  </animation>
 </tile>
 <tile id="469">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="469" duration="270"/>
   <frame tileid="703" duration="270"/>
   <frame tileid="704" duration="270"/>
   <frame tileid="705" duration="270"/>
  </animation>
 </tile>
 <tile id="470">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="470" duration="270"/>
   <frame tileid="706" duration="270"/>
   <frame tileid="707" duration="270"/>
   <frame tileid="708" duration="270"/>
  </animation>
 </tile>
 <tile id="471">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="471" duration="270"/>
   <frame tileid="709" duration="270"/>
   <frame tileid="710" duration="270"/>
   <frame tileid="711" duration="270"/>
  </animation>
 </tile>
 <tile id="472">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="472" duration="270"/>
   <frame tileid="712" duration="270"/>
   <frame tileid="713" duration="270"/>
   <frame tileid="714" duration="270"/>
  </animation>
 </tile>
 <tile id="473">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="473" duration="270"/>
   <frame tileid="715" duration="270"/>
   <frame tileid="716" duration="270"/>
   <frame tileid="717" duration="270"/>
  </animation>
 </tile>
 <tile id="474">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="474" duration="270"/>
   <frame tileid="718" duration="270"/>
   <frame tileid="719" duration="270"/>
   <frame tileid="720" duration="270"/>
  </animation>
 </tile>
 <tile id="475">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="475" duration="270"/>
   <frame tileid="721" duration="270"/>
   <frame tileid="722" duration="270"/>
   <frame tileid="723" duration="270"/>
  </animation>
 </tile>
 <tile id="476">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="476" duration="270"/>
   <frame tileid="724" duration="270"/>
   <frame tileid="725" duration="270"/>
   <frame tileid="726" duration="270"/>
  </animation>
 </tile>
 <tile id="477">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="477" duration="270"/>
   <frame tileid="727" duration="270"/>
   <frame tileid="728" duration="270"/>
   <frame tileid="729" duration="270"/>
  </animation>
 </tile>
 <tile id="478">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="478" duration="270"/>
   <frame tileid="730" duration="270"/>
   <frame tileid="731" duration="270"/>
   <frame tileid="732" duration="270"/>
  </animation>
 </tile>
 <tile id="479">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="479" duration="270"/>
   <frame tileid="733" duration="270"/>
   <frame tileid="734" duration="270"/>
   <frame tileid="735" duration="270"/>
  </animation>
 </tile>
 <tile id="480">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="480" duration="270"/>
   <frame tileid="736" duration="270"/>
   <frame tileid="737" duration="270"/>
   <frame tileid="738" duration="270"/>
  </animation>
 </tile>
 <tile id="481">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="481" duration="270"/>
   <frame tileid="739" duration="270"/>
   <frame tileid="740" duration="270"/>
   <frame tileid="741" duration="270"/>
  </animation>
 </tile>
 <tile id="482">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="482" duration="270"/>
   <frame tileid="742" duration="270"/>
   <frame tileid="743" duration="270"/>
   <frame tileid="744" duration="270"/>
  </animation>
 </tile>
 <tile id="483">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="483" duration="270"/>
   <frame tileid="745" duration="270"/>
   <frame tileid="746" duration="270"/>
   <frame tileid="747" duration="270"/>
  </animation>
 </tile>
 <tile id="484">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="484" duration="270"/>
   <frame tileid="748" duration="270"/>
   <frame tileid="749" duration="270"/>
   <frame tileid="750" duration="270"/>
  </animation>
 </tile>
 <tile id="485">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="485" duration="270"/>
   <frame tileid="751" duration="270"/>
   <frame tileid="752" duration="270"/>
   <frame tileid="753" duration="270"/>
  </animation>
 </tile>
 <tile id="486">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="486" duration="270"/>
   <frame tileid="754" duration="270"/>
   <frame tileid="755" duration="270"/>
   <frame tileid="756" duration="270"/>
  </animation>
 </tile>
 <tile id="487">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="487" duration="270"/>
   <frame tileid="757" duration="270"/>
   <frame tileid="758" duration="270"/>
   <frame tileid="759" duration="270"/>
  </animation>
 </tile>
 <tile id="488">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="488" duration="270"/>
   <frame tileid="760" duration="270"/>
   <frame tileid="761" duration="270"/>
   <frame tileid="762" duration="270"/>
  </animation>
 </tile>
 <tile id="489">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="489" duration="270"/>
   <frame tileid="763" duration="270"/>
   <frame tileid="764" duration="270"/>
   <frame tileid="765" duration="270"/>
  </animation>
 </tile>
 <tile id="490">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="490" duration="270"/>
   <frame tileid="766" duration="270"/>
   <frame tileid="767" duration="270"/>
   <frame tileid="768" duration="270"/>
  </animation>
 </tile>
 <tile id="491">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="491" duration="270"/>
   <frame tileid="769" duration="270"/>
   <frame tileid="770" duration="270"/>
   <frame tileid="771" duration="270"/>
  </animation>
 </tile>
 <tile id="492">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="492" duration="270"/>
   <frame tileid="772" duration="270"/>
   <frame tileid="773" duration="270"/>
   <frame tileid="774" duration="270"/>
  </animation>
 </tile>
 <tile id="493">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="493" duration="270"/>
   <frame tileid="775" duration="270"/>
   <frame tileid="776" duration="270"/>
   <frame tileid="777" duration="270"/>
  </animation>
 </tile>
 <tile id="494">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="494" duration="270"/>
   <frame tileid="778" duration="270"/>
   <frame tileid="779" duration="270"/>
   <frame tileid="780" duration="270"/>
  </animation>
 </tile>
 <tile id="495">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="495" duration="270"/>
   <frame tileid="781" duration="270"/>
   <frame tileid="782" duration="270"/>
   <frame tileid="783" duration="270"/>
  </animation>
 </tile>
 <tile id="496">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="496" duration="270"/>
   <frame tileid="784" duration="270"/>
   <frame tileid="785" duration="270"/>
   <frame tileid="786" duration="270"/>
  </animation>
 </tile>
 <tile id="497">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="497" duration="270"/>
   <frame tileid="787" duration="270"/>
   <frame tileid="788" duration="270"/>
   <frame tileid="789" duration="270"/>
  </animation>
 </tile>
 <tile id="498">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="498" duration="270"/>
   <frame tileid="790" duration="270"/>
   <frame tileid="791" duration="270"/>
   <frame tileid="792" duration="270"/>
  </animation>
 </tile>
 <tile id="499">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="499" duration="270"/>
   <frame tileid="793" duration="270"/>
   <frame tileid="794" duration="270"/>
   <frame tileid="795" duration="270"/>
  </animation>
 </tile>
 <tile id="500">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="500" duration="270"/>
   <frame tileid="796" duration="270"/>
   <frame tileid="797" duration="270"/>
   <frame tileid="798" duration="270"/>
  </animation>
 </tile>
 <tile id="501">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="501" duration="270"/>
   <frame tileid="799" duration="270"/>
   <frame tileid="800" duration="270"/>
   <frame tileid="801" duration="270"/>
  </animation>
 </tile>
 <tile id="502">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="502" duration="270"/>
   <frame tileid="802" duration="270"/>
   <frame tileid="803" duration="270"/>
   <frame tileid="804" duration="270"/>
  </animation>
 </tile>
 <tile id="503">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="503" duration="270"/>
   <frame tileid="805" duration="270"/>
   <frame tileid="806" duration="270"/>
   <frame tileid="807" duration="270"/>
  </animation>
 </tile>
 <tile id="504">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="504" duration="270"/>
   <frame tileid="808" duration="270"/>
   <frame tileid="809" duration="270"/>
   <frame tileid="810" duration="270"/>
  </animation>
 </tile>
 <tile id="505">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="505" duration="270"/>
   <frame tileid="811" duration="270"/>
   <frame tileid="812" duration="270"/>
   <frame tileid="813" duration="270"/>
  </animation>
 </tile>
 <tile id="506">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="506" duration="270"/>
   <frame tileid="814" duration="270"/>
   <frame tileid="815" duration="270"/>
   <frame tileid="816" duration="270"/>
  </animation>
 </tile>
 <tile id="507">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="507" duration="270"/>
   <frame tileid="817" duration="270"/>
   <frame tileid="818" duration="270"/>
   <frame tileid="819" duration="270"/>
  </animation>
 </tile>
 <tile id="508">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="508" duration="270"/>
   <frame tileid="820" duration="270"/>
   <frame tileid="821" duration="270"/>
   <frame tileid="822" duration="270"/>
  </animation>
 </tile>
 <tile id="509">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="509" duration="270"/>
   <frame tileid="823" duration="270"/>
   <frame tileid="824" duration="270"/>
   <frame tileid="825" duration="270"/>
  </animation>
 </tile>
 <tile id="510">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="510" duration="270"/>
   <frame tileid="826" duration="270"/>
   <frame tileid="827" duration="270"/>
   <frame tileid="828" duration="270"/>
  </animation>
 </tile>
 <tile id="511">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="511" duration="270"/>
   <frame tileid="829" duration="270"/>
   <frame tileid="830" duration="270"/>
   <frame tileid="831" duration="270"/>
  </animation>
 </tile>
 <tile id="512">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="512" duration="270"/>
   <frame tileid="832" duration="270"/>
   <frame tileid="833" duration="270"/>
   <frame tileid="834" duration="270"/>
  </animation>
 </tile>
 <tile id="513">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="513" duration="270"/>
   <frame tileid="835" duration="270"/>
   <frame tileid="836" duration="270"/>
   <frame tileid="837" duration="270"/>
  </animation>
 </tile>
 <tile id="514">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="514" duration="270"/>
   <frame tileid="838" duration="270"/>
   <frame tileid="839" duration="270"/>
   <frame tileid="840" duration="270"/>
  </animation>
 </tile>
 <tile id="515">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="515" duration="270"/>
   <frame tileid="841" duration="270"/>
   <frame tileid="842" duration="270"/>
   <frame tileid="843" duration="270"/>
  </animation>
 </tile>
 <tile id="516">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="516" duration="270"/>
   <frame tileid="844" duration="270"/>
   <frame tileid="845" duration="270"/>
   <frame tileid="846" duration="270"/>
  </animation>
 </tile>
 <tile id="517">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="517" duration="270"/>
   <frame tileid="847" duration="270"/>
   <frame tileid="848" duration="270"/>
   <frame tileid="849" duration="270"/>
  </animation>
 </tile>
 <tile id="518">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="518" duration="270"/>
   <frame tileid="850" duration="270"/>
   <frame tileid="851" duration="270"/>
   <frame tileid="852" duration="270"/>
  </animation>
 </tile>
 <tile id="519">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="519" duration="270"/>
   <frame tileid="853" duration="270"/>
   <frame tileid="854" duration="270"/>
   <frame tileid="855" duration="270"/>
  </animation>
 </tile>
 <tile id="520">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="520" duration="270"/>
   <frame tileid="856" duration="270"/>
   <frame tileid="857" duration="270"/>
   <frame tileid="858" duration="270"/>
  </animation>
 </tile>
 <tile id="521">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="521" duration="270"/>
   <frame tileid="859" duration="270"/>
   <frame tileid="860" duration="270"/>
   <frame tileid="861" duration="270"/>
  </animation>
 </tile>
 <tile id="522">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="522" duration="270"/>
   <frame tileid="862" duration="270"/>
   <frame tileid="863" duration="270"/>
   <frame tileid="864" duration="270"/>
  </animation>
 </tile>
 <tile id="523">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="523" duration="270"/>
   <frame tileid="865" duration="270"/>
   <frame tileid="866" duration="270"/>
   <frame tileid="867" duration="270"/>
  </animation>
 </tile>
 <tile id="524">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="524" duration="270"/>
   <frame tileid="868" duration="270"/>
   <frame tileid="869" duration="270"/>
   <frame tileid="870" duration="270"/>
  </animation>
 </tile>
 <tile id="525">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="525" duration="270"/>
   <frame tileid="871" duration="270"/>
   <frame tileid="872" duration="270"/>
   <frame tileid="873" duration="270"/>
  </animation>
 </tile>
 <tile id="526">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="526" duration="270"/>
   <frame tileid="874" duration="270"/>
   <frame tileid="875" duration="270"/>
   <frame tileid="876" duration="270"/>
  </animation>
 </tile>
 <tile id="527">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="527" duration="270"/>
   <frame tileid="877" duration="270"/>
   <frame tileid="878" duration="270"/>
   <frame tileid="879" duration="270"/>
  </animation>
 </tile>
 <tile id="528">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="528" duration="270"/>
   <frame tileid="880" duration="270"/>
   <frame tileid="881" duration="270"/>
   <frame tileid="882" duration="270"/>
  </animation>
 </tile>
 <tile id="529">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="529" duration="270"/>
   <frame tileid="883" duration="270"/>
   <frame tileid="884" duration="270"/>
   <frame tileid="885" duration="270"/>
  </animation>
 </tile>
 <tile id="530">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="530" duration="270"/>
   <frame tileid="886" duration="270"/>
   <frame tileid="887" duration="270"/>
   <frame tileid="888" duration="270"/>
  </animation>
 </tile>
 <tile id="531">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="531" duration="270"/>
   <frame tileid="889" duration="270"/>
   <frame tileid="890" duration="270"/>
   <frame tileid="891" duration="270"/>
  </animation>
 </tile>
 <tile id="532">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="532" duration="270"/>
   <frame tileid="892" duration="270"/>
   <frame tileid="893" duration="270"/>
   <frame tileid="894" duration="270"/>
  </animation>
 </tile>
 <tile id="533">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="533" duration="270"/>
   <frame tileid="895" duration="270"/>
   <frame tileid="896" duration="270"/>
   <frame tileid="897" duration="270"/>
  </animation>
 </tile>
 <tile id="534">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="534" duration="270"/>
   <frame tileid="898" duration="270"/>
   <frame tileid="899" duration="270"/>
   <frame tileid="900" duration="270"/>
  </animation>
 </tile>
 <tile id="535">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="535" duration="270"/>
   <frame tileid="901" duration="270"/>
   <frame tileid="902" duration="270"/>
   <frame tileid="903" duration="270"/>
  </animation>
 </tile>
 <tile id="536">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="536" duration="270"/>
   <frame tileid="904" duration="270"/>
   <frame tileid="905" duration="270"/>
   <frame tileid="906" duration="270"/>
  </animation>
 </tile>
 <tile id="537">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="537" duration="270"/>
   <frame tileid="907" duration="270"/>
   <frame tileid="908" duration="270"/>
   <frame tileid="909" duration="270"/>
  </animation>
 </tile>
 <tile id="538">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="538" duration="270"/>
   <frame tileid="910" duration="270"/>
   <frame tileid="911" duration="270"/>
   <frame tileid="912" duration="270"/>
  </animation>
 </tile>
 <tile id="539">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="539" duration="270"/>
   <frame tileid="913" duration="270"/>
   <frame tileid="914" duration="270"/>
   <frame tileid="915" duration="270"/>
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="540" duration="270"/>
   <frame tileid="916" duration="270"/>
   <frame tileid="917" duration="270"/>
   <frame tileid="918" duration="270"/>
  </animation>
 </tile>
 <tile id="541">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="541" duration="270"/>
   <frame tileid="919" duration="270"/>
   <frame tileid="920" duration="270"/>
   <frame tileid="921" duration="270"/>
  </animation>
 </tile>
 <tile id="542">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="542" duration="270"/>
   <frame tileid="922" duration="270"/>
   <frame tileid="923" duration="270"/>
   <frame tileid="924" duration="270"/>
  </animation>
 </tile>
 <tile id="543">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="543" duration="270"/>
   <frame tileid="925" duration="270"/>
   <frame tileid="926" duration="270"/>
   <frame tileid="927" duration="270"/>
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="545" duration="270"/>
   <frame tileid="928" duration="270"/>
   <frame tileid="929" duration="270"/>
   <frame tileid="930" duration="270"/>
  </animation>
 </tile>
 <tile id="546">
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
  <animation>
   <frame tileid="547" duration="270"/>
   <frame tileid="931" duration="270"/>
   <frame tileid="932" duration="270"/>
   <frame tileid="933" duration="270"/>
  </animation>
 </tile>
 <tile id="548">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="548" duration="270"/>
   <frame tileid="934" duration="270"/>
   <frame tileid="935" duration="270"/>
   <frame tileid="936" duration="270"/>
  </animation>
 </tile>
 <tile id="549">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="549" duration="270"/>
   <frame tileid="937" duration="270"/>
   <frame tileid="938" duration="270"/>
   <frame tileid="939" duration="270"/>
  </animation>
 </tile>
 <tile id="550">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="550" duration="270"/>
   <frame tileid="940" duration="270"/>
   <frame tileid="941" duration="270"/>
   <frame tileid="942" duration="270"/>
  </animation>
 </tile>
 <tile id="551">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="551" duration="270"/>
   <frame tileid="943" duration="270"/>
   <frame tileid="944" duration="270"/>
   <frame tileid="945" duration="270"/>
  </animation>
 </tile>
 <tile id="552">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="552" duration="270"/>
   <frame tileid="946" duration="270"/>
   <frame tileid="947" duration="270"/>
   <frame tileid="948" duration="270"/>
  </animation>
 </tile>
 <tile id="553">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="553" duration="270"/>
   <frame tileid="949" duration="270"/>
   <frame tileid="950" duration="270"/>
   <frame tileid="951" duration="270"/>
  </animation>
 </tile>
 <tile id="554">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="554" duration="270"/>
   <frame tileid="952" duration="270"/>
   <frame tileid="953" duration="270"/>
   <frame tileid="954" duration="270"/>
  </animation>
 </tile>
 <tile id="555">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="555" duration="270"/>
   <frame tileid="955" duration="270"/>
   <frame tileid="956" duration="270"/>
   <frame tileid="957" duration="270"/>
  </animation>
 </tile>
 <tile id="556">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="557" duration="270"/>
   <frame tileid="958" duration="270"/>
   <frame tileid="959" duration="270"/>
   <frame tileid="960" duration="270"/>
  </animation>
 </tile>
 <tile id="558">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="558" duration="270"/>
   <frame tileid="961" duration="270"/>
   <frame tileid="962" duration="270"/>
   <frame tileid="963" duration="270"/>
  </animation>
 </tile>
 <tile id="559">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="559" duration="270"/>
   <frame tileid="964" duration="270"/>
   <frame tileid="965" duration="270"/>
   <frame tileid="966" duration="270"/>
  </animation>
 </tile>
 <tile id="560">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="560" duration="270"/>
   <frame tileid="967" duration="270"/>
   <frame tileid="968" duration="270"/>
   <frame tileid="969" duration="270"/>
  </animation>
 </tile>
 <tile id="561">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="561" duration="270"/>
   <frame tileid="970" duration="270"/>
   <frame tileid="971" duration="270"/>
   <frame tileid="972" duration="270"/>
  </animation>
 </tile>
 <tile id="562">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="562" duration="270"/>
   <frame tileid="973" duration="270"/>
   <frame tileid="974" duration="270"/>
   <frame tileid="975" duration="270"/>
  </animation>
 </tile>
 <tile id="563">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="563" duration="270"/>
   <frame tileid="976" duration="270"/>
   <frame tileid="977" duration="270"/>
   <frame tileid="978" duration="270"/>
  </animation>
 </tile>
 <tile id="564">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="564" duration="270"/>
   <frame tileid="979" duration="270"/>
   <frame tileid="980" duration="270"/>
   <frame tileid="981" duration="270"/>
  </animation>
 </tile>
 <tile id="565">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="565" duration="270"/>
   <frame tileid="982" duration="270"/>
   <frame tileid="983" duration="270"/>
   <frame tileid="984" duration="270"/>
  </animation>
 </tile>
 <tile id="566">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="566" duration="270"/>
   <frame tileid="985" duration="270"/>
   <frame tileid="986" duration="270"/>
   <frame tileid="987" duration="270"/>
  </animation>
 </tile>
 <tile id="567">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="567" duration="270"/>
   <frame tileid="988" duration="270"/>
   <frame tileid="989" duration="270"/>
   <frame tileid="990" duration="270"/>
  </animation>
 </tile>
 <tile id="568">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="568" duration="270"/>
   <frame tileid="991" duration="270"/>
   <frame tileid="992" duration="270"/>
   <frame tileid="993" duration="270"/>
  </animation>
 </tile>
 <tile id="569">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="569" duration="270"/>
   <frame tileid="994" duration="270"/>
   <frame tileid="995" duration="270"/>
   <frame tileid="996" duration="270"/>
  </animation>
 </tile>
 <tile id="570">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="570" duration="270"/>
   <frame tileid="997" duration="270"/>
   <frame tileid="998" duration="270"/>
   <frame tileid="999" duration="270"/>
  </animation>
 </tile>
 <tile id="571">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="571" duration="270"/>
   <frame tileid="1000" duration="270"/>
   <frame tileid="1001" duration="270"/>
   <frame tileid="1002" duration="270"/>
  </animation>
 </tile>
 <tile id="572">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="573" duration="270"/>
   <frame tileid="1003" duration="270"/>
   <frame tileid="1004" duration="270"/>
   <frame tileid="1005" duration="270"/>
  </animation>
 </tile>
 <tile id="574">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="574" duration="270"/>
   <frame tileid="1006" duration="270"/>
   <frame tileid="1007" duration="270"/>
   <frame tileid="1008" duration="270"/>
  </animation>
 </tile>
 <tile id="575">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="575" duration="270"/>
   <frame tileid="1009" duration="270"/>
   <frame tileid="1010" duration="270"/>
   <frame tileid="1011" duration="270"/>
  </animation>
 </tile>
 <tile id="576">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="577" duration="270"/>
   <frame tileid="1012" duration="270"/>
   <frame tileid="1013" duration="270"/>
   <frame tileid="1014" duration="270"/>
  </animation>
 </tile>
 <tile id="578">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="578" duration="270"/>
   <frame tileid="1015" duration="270"/>
   <frame tileid="1016" duration="270"/>
   <frame tileid="1017" duration="270"/>
  </animation>
 </tile>
 <tile id="579">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="579" duration="270"/>
   <frame tileid="1018" duration="270"/>
   <frame tileid="1019" duration="270"/>
   <frame tileid="1020" duration="270"/>
  </animation>
 </tile>
 <tile id="580">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="580" duration="270"/>
   <frame tileid="1021" duration="270"/>
   <frame tileid="1022" duration="270"/>
   <frame tileid="1023" duration="270"/>
  </animation>
 </tile>
 <tile id="581">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="581" duration="270"/>
   <frame tileid="1024" duration="270"/>
   <frame tileid="1025" duration="270"/>
   <frame tileid="1026" duration="270"/>
  </animation>
 </tile>
 <tile id="582">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="582" duration="270"/>
   <frame tileid="1027" duration="270"/>
   <frame tileid="1028" duration="270"/>
   <frame tileid="1029" duration="270"/>
  </animation>
 </tile>
 <tile id="583">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="583" duration="270"/>
   <frame tileid="1030" duration="270"/>
   <frame tileid="1031" duration="270"/>
   <frame tileid="1032" duration="270"/>
  </animation>
 </tile>
 <tile id="584">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="584" duration="270"/>
   <frame tileid="1033" duration="270"/>
   <frame tileid="1034" duration="270"/>
   <frame tileid="1035" duration="270"/>
  </animation>
 </tile>
 <tile id="585">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="585" duration="270"/>
   <frame tileid="1036" duration="270"/>
   <frame tileid="1037" duration="270"/>
   <frame tileid="1038" duration="270"/>
  </animation>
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
  <animation>
   <frame tileid="589" duration="270"/>
   <frame tileid="1039" duration="270"/>
   <frame tileid="1040" duration="270"/>
   <frame tileid="1041" duration="270"/>
  </animation>
 </tile>
 <tile id="590">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="590" duration="270"/>
   <frame tileid="1042" duration="270"/>
   <frame tileid="1043" duration="270"/>
   <frame tileid="1044" duration="270"/>
  </animation>
 </tile>
 <tile id="591">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="591" duration="270"/>
   <frame tileid="1045" duration="270"/>
   <frame tileid="1046" duration="270"/>
   <frame tileid="1047" duration="270"/>
  </animation>
 </tile>
 <tile id="592">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="639">
  <properties>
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
 <tile id="720">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="764">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="895">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1034">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="cobbles" type="corner" tile="271">
   <wangcolor name="cobbles" color="#ff7700" tile="271" probability="1"/>
   <wangtile tileid="256" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="257" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="258" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="259" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="260" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="261" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="262" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="263" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="264" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="265" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="266" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="267" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="268" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="269" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="270" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="272" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="273" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="274" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="275" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="276" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="277" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="278" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="279" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="280" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="281" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="282" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="283" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="284" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="285" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="288" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="289" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="290" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="291" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="292" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="293" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="294" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="295" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="296" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="297" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="298" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="299" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="300" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="301" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="302" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="deep" type="corner" tile="559">
   <wangcolor name="deep" color="#ff7700" tile="559" probability="1"/>
   <wangtile tileid="544" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="545" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="546" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="547" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="548" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="549" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="550" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="551" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="552" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="553" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="554" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="555" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="556" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="557" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="558" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="559" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="560" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="561" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="562" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="563" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="564" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="565" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="566" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="567" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="568" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="569" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="570" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="571" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="572" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="573" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="574" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="575" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="576" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="577" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="578" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="579" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="580" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="581" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="582" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="583" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="584" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="585" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="586" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="587" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="588" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="589" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="590" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="591" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="gloom" type="corner" tile="127">
   <wangcolor name="gloom" color="#ff7700" tile="127" probability="1"/>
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
  <wangset name="grass" type="corner" tile="0">
   <wangcolor name="grass" color="#ff7700" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="meadow" type="corner" tile="31">
   <wangcolor name="meadow" color="#ff7700" tile="31" probability="1"/>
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
  <wangset name="moss" type="corner" tile="79">
   <wangcolor name="moss" color="#ff7700" tile="79" probability="1"/>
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
  <wangset name="path" type="corner" tile="175">
   <wangcolor name="path" color="#ff7700" tile="175" probability="1"/>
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
  <wangset name="rime" type="corner" tile="367">
   <wangcolor name="rime" color="#ff7700" tile="367" probability="1"/>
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
  <wangset name="snow" type="corner" tile="415">
   <wangcolor name="snow" color="#ff7700" tile="415" probability="1"/>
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
  <wangset name="soil" type="corner" tile="309">
   <wangcolor name="soil" color="#ff7700" tile="309" probability="1"/>
   <wangtile tileid="304" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="305" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="306" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="307" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="308" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="309" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="320" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="321" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="322" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="323" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="324" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="325" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="336" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="337" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="338" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="339" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="340" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="341" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="stream" type="corner" tile="511">
   <wangcolor name="stream" color="#ff7700" tile="511" probability="1"/>
   <wangtile tileid="496" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="497" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="498" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="499" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="500" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="501" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="502" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="503" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="504" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="505" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="506" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="507" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="508" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="509" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="510" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="511" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="512" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="513" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="514" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="515" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="516" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="517" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="518" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="519" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="520" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="521" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="522" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="523" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="524" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="525" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="526" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="527" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="528" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="529" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="530" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="531" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="532" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="533" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="534" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="535" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="536" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="537" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="538" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="539" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="540" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="541" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="542" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="543" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="thicket" type="corner" tile="607">
   <wangcolor name="thicket" color="#ff7700" tile="607" probability="1"/>
   <wangtile tileid="592" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="593" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="594" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="595" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="596" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="597" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="598" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="599" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="600" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="601" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="602" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="603" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="604" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="605" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="606" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="607" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="608" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="609" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="610" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="611" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="612" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="613" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="614" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="615" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="616" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="617" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="618" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="619" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="620" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="621" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="622" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="623" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="624" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="625" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="626" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="627" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="628" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="629" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="630" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="631" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="632" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="633" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="634" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="635" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="636" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="637" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="638" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="639" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="trail" type="corner" tile="223">
   <wangcolor name="trail" color="#ff7700" tile="223" probability="1"/>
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
  <wangset name="water" type="corner" tile="463">
   <wangcolor name="water" color="#ff7700" tile="463" probability="1"/>
   <wangtile tileid="448" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="449" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="450" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="451" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="452" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="453" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="454" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="455" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="456" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="457" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="458" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="459" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="460" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="461" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="462" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="463" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="464" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="465" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="466" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="467" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="468" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="469" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="470" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="471" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="472" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="473" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="474" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="475" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="476" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="477" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="478" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="479" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="480" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="481" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="482" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="483" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="484" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="485" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="486" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="487" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="488" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="489" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="490" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="491" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="492" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="493" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="494" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="495" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
