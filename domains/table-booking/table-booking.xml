<!-- Booking a table at an invented restaurant. It declares its questions, and has no rule for any fragment. -->
<domain>
  <settings>
    <!-- "At seven" is in the evening. -->
    <day-starts>11</day-starts>
    <kind.area>
      garden: outside, outdoors, terrace, patio
      dining room: inside, indoors
      bar: counter
    </kind.area>
  </settings>

  <task id="table">
    <question id="day" kind="date">
      <ask>Which day would you like?</ask>
      <called>day</called>
      <called>date</called>
      <check>On @day?</check>
      <means>I want a table on @day</means>
    </question>
    <question id="hour" kind="time">
      <ask>What time?</ask>
      <called>time</called>
      <check>At @hour?</check>
      <means>I want a table at @hour</means>
    </question>
    <question id="party" kind="number" min="1" max="12">
      <ask>For how many?</ask>
      <called>number of guests</called>
      <check>For @party?</check>
      <invalid>We seat parties of one to twelve.</invalid>
      <means>I want a table for @party</means>
    </question>
    <question id="seating" kind="area" optional="true" asked="false">
      <ask>Where would you like to sit?</ask>
      <called>seating</called>
      <check>In the @seating?</check>
      <means>I want to sit in the @seating</means>
      <indifferent>I will sit anywhere</indifferent>
    </question>
    <question id="celebrating" kind="yes-no" optional="true">
      <ask>Is it a special occasion?</ask>
      <called>occasion</called>
      <why>We like to bring a candle.</why>
      <means>it is a special occasion</means>
      <denial>it is no special occasion</denial>
    </question>
    <question id="guest" kind="name" individual="G1">
      <ask>Under what name?</ask>
      <called>name</called>
      <check>Under @guest?</check>
      <means>my name is @guest</means>
    </question>
    <confirm>
      A table for @party on @day at @hour[, in the @seating][@celebrating=yes, for a special occasion], under @guest.
      Is that right?
    </confirm>
    <done>Your table is booked. See you on @day.</done>
  </task>

  <!-- What no kind can know. -->
  <model id="occasions" trigger="user^t">
    <rule id="occasion">
      <case>
        <condition>
          <if var="words" relation="contains" value="(our|my|her|his|a) (birthday|anniversary|wedding|graduation)"/>
          <if var="words" relation="!contains" value="(no|not|isnt)"/>
        </condition>
        <effect><set var="parse" value="answer(celebrating,yes)" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <!-- What the host says in a recording, beyond the declared questions. -->
  <wording id="means-free">there is a table[ on @day]</wording>
  <wording id="denial-free">there is no table[ on @day]</wording>
  <wording id="means-price">the deposit is $@price</wording>
  <model id="recordings" trigger="system^t">
    <rule id="host">
      <case>
        <condition><if var="words" relation="contains" value="deposit (is|of) money({Sum})"/></condition>
        <effect><set var="parse" value="act(Assert(price(B1,{Sum})))" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(nothing|no table|full) on date(*)"/></condition>
        <effect><set var="parse" value="act(Assert(Neg(free)(D1)))" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" value="(we have|there is) (a|another) table (free|left)?"/></condition>
        <effect><set var="parse" value="act(Assert(free(D1)))" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
