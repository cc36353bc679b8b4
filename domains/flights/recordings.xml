<!-- What a recorded system says beyond the declared wordings. Its flights are in no timetable, and are called F0. -->
<domain>
  <function name="firstOf">probdial:firstOf</function>

  <wording id="means-flight">there is such a flight</wording>
  <wording id="means-price">the flight costs $@price</wording>
  <wording id="means-book">I want that flight</wording>
  <wording id="denial-book">I do not want that flight</wording>
  <wording id="means-choose">I want the flight[ on @carrier][ at @time][ for $@price]</wording>
  <wording id="means-available">there is a flight[ on @departure_date]</wording>
  <wording id="denial-available">there is no flight[ on @departure_date]</wording>
  <wording id="ask-carrier">Which airline is the flight with?</wording>
  <wording id="ask-price">How much is the flight?</wording>
  <wording id="ask-time">When does the flight leave?</wording>
  <wording id="ask-stops">How many stops does it make?</wording>

  <model id="recordings" trigger="system^t">
    <rule id="act">
      <case>
        <condition>
          <if var="words" value="{First} (and|or) {Second}"/>
          <if var="First" relation="contains" value="(money|time)(*)"/>
          <if var="Second" relation="contains" value="(money|time)(*)"/>
          <if var="words" relation="contains" value="(which|or)"/>
          <or>
            <and><let var="F" value="G1"/><let var="Part" value="{First}"/></and>
            <and><let var="F" value="G2"/><let var="Part" value="{Second}"/></and>
          </or>
          <if var="Described" relation="in" value="[airline(carrier), time(time), money(price)]"/>
          <if var="Described" value="{Kind}({Attribute})"/>
          <if var="Part" relation="contains" value="{Kind}({V})"/>
        </condition>
        <effect><set var="parse" value="[act(Ask(choose(X1))), fec(option(X1,{F})), fec({Attribute}({F},{V})), ignore({V})]" exclusive="false"/></effect>
      </case>
      <!-- Accepting an offer states no preference for its airline or time. -->
      <case>
        <condition>
          <if var="words" relation="contains" value="(money(*)|airline(*) * time(*)|(there is|theres|i have) (also)? (a|an|another) (later|earlier|cheaper)? flight|(book|buy|reserve) (it|this|that|them))"/>
          <if var="words" relation="!contains" value="(confirm|correct|right|which)"/>
          <collect var="Fec" value="[fec({Attribute}(F0,{V})), ignore({V})]">
            <if var="Described" relation="in" value="[airline(carrier), time(time), money(price)]"/>
            <if var="Described" value="{Kind}({Attribute})"/>
            <if var="words" relation="contains" value="{Kind}({V})"/>
          </collect>
          <collect var="Booking" value="Ask(book(F0))"><if var="words" relation="contains" value="(shall i|should i|would you like|do you want|want me to)"/></collect>
          <collect var="Price" value="Assert(price(F0,{Fare}))"><if var="words" value="* (is|costs|will be|comes to) money({Fare})"/></collect>
        </condition>
        <effect><set var="parse" value="[act(firstOf({Booking},{Price},Assert(flight(F0)))), {Fec}]" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(nothing|no flight|no flights|no seats) (available|left)? (on|for)? date({V})"/></condition>
        <effect><set var="parse" value="[act(Assert(Neg(available)(D1))), answer(departure_date,{V})]" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(hold on|one moment|just a moment|please wait|let me check)"/></condition>
        <effect><set var="parse" value="act(Hold())" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(goodbye|bye)"/></condition>
        <effect><set var="parse" value="act(Bye())" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- The library places a value that it believes, or that only one question could take. -->
    <rule id="placed">
      <case>
        <condition>
          <or>
            <and><if var="words" relation="contains" value="((going|flying|flight|you) to|is) place({V})"/><let var="Q" value="destination"/></and>
            <and><if var="words" relation="contains" value="from place(*) to place({V})"/><let var="Q" value="destination"/></and>
            <and><if var="words" relation="contains" value="(going|flying|leaving|flight|you) from place({V})"/><let var="Q" value="origin"/></and>
            <and><if var="words" relation="contains" value="(leaving|leave|place(*)) on date({V})"/><let var="Q" value="departure_date"/></and>
            <and><if var="words" relation="contains" value="(returning|return|back) on date({V})"/><let var="Q" value="return_date"/></and>
          </or>
          <if var="belief" relation="!contains" value="*({V})"/>
          <if var="words" relation="!contains" value="(airport|lands|arrives|layover|stops)"/>
        </condition>
        <effect><set var="parse" value="answer({Q},{V})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
