<!-- What a recorded system says beyond the declared wordings. Its flights are in no timetable, and are called F0. -->
<domain>
  <wording id="means-flight">there is such a flight</wording>
  <wording id="means-price">it is $@price</wording>
  <wording id="means-book">you should book it</wording>
  <wording id="denial-book">you should not book it</wording>
  <wording id="means-choose">I choose that flight</wording>
  <wording id="means-available">there is a flight[ on @departure_date]</wording>
  <wording id="denial-available">there is no flight[ on @departure_date]</wording>
  <wording id="ask-carrier">Which airline is it with?</wording>
  <wording id="ask-stops">How many stops does it make?</wording>

  <model id="recordings" trigger="system^t">
    <rule id="act">
      <case>
        <condition><if var="words" relation="contains" value="(hold on|one moment|just a moment|please wait|let me check)"/></condition>
        <effect><set var="parse" value="act(Hold())" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(goodbye|bye)"/></condition>
        <effect><set var="parse" value="act(Bye())" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
