<!-- What there is to know about a trip. The individuals and propositions have the names that the thesis gives them. -->
<domain>
  <settings>
    <readings file="flights.readings.json"/>
    <kind.airline>
      Alaska Airlines: alaska airline, alaska air, alaska
      American Airlines: american airline, american air, american
      Delta Airlines: delta air lines, delta airline, delta
      Southwest Airlines: southwest airline, south west airlines, southwest
      United Airlines: united airline, united
      JetBlue: jet blue
      Air Canada
      Air France
      British Airways: ba
      Virgin Atlantic
      easyJet: easy jet
      Ryanair
      Lufthansa
      KLM
      Emirates
      Qantas
      South African Airways
      LOT Polish Airlines: lot polish
      LATAM Brasil: latam
    </kind.airline>
    <kind.cabin>
      Economy: economy class, coach, coach class
      Premium Economy: premium economy class, economy premium, premium
      Business: business class
      First: first class
    </kind.cabin>
  </settings>

  <task id="flight">
    <group id="travelPlans" of="origin, destination, departure_date">
      <ask>What are your travel plans?</ask>
      <means>I am going from @origin to @destination on @departure_date</means>
    </group>
    <question id="destination" kind="place" sort="city" individual="C2">
      <ask>Where are you flying to?</ask>
      <called>destination</called>
      <check>To @destination?</check>
      <means>I am flying to @destination</means>
    </question>
    <question id="origin" kind="place" sort="city" individual="C1">
      <ask>Where are you leaving from?</ask>
      <called>origin</called>
      <called>departure city</called>
      <check>From @origin?</check>
      <means>I am leaving from @origin</means>
    </question>
    <question id="departure_date" kind="date" weekday="ignored">
      <ask>What day do you want to leave?</ask>
      <called>departure date</called>
      <called>date</called>
      <called>day</called>
      <check>Leaving on @departure_date?</check>
      <means>I want to leave on @departure_date</means>
    </question>
    <question id="departTime" kind="time" optional="true">
      <ask>What time do you want to leave[ @origin]?</ask>
      <called>departure time</called>
      <called>time</called>
      <check>Leaving at @departTime?</check>
      <means>I want to leave[ @origin] at @departTime</means>
      <indifferent>I can leave at any time</indifferent>
    </question>
    <question id="return" kind="yes-no" proposition="return(C2,C1)" optional="true">
      <ask>Will you return[ to @origin from @destination]?</ask>
      <called>round trip</called>
      <invalid>I have you returning on @return_date.</invalid>
      <means>I will return[ to @origin from @destination]</means>
      <denial>I will not return[ to @origin from @destination]</denial>
    </question>
    <question id="return_date" kind="date" weekday="ignored" only-if="return=yes">
      <ask>What day do you want to return?</ask>
      <called>return date</called>
      <called>return</called>
      <check>Returning on @return_date?</check>
      <means>I want to return on @return_date</means>
    </question>
    <question id="finalDest" kind="yes-no" proposition="finalDest(C2)" only-if="return=no" optional="true">
      <ask>Is @destination your final destination?</ask>
      <means>@destination is my final destination</means>
      <denial>@destination is not my final destination</denial>
    </question>
    <question id="next_stop" kind="place" sort="city" individual="C3" only-if="finalDest=no">
      <ask>Where do you fly to next?</ask>
      <check>And on to @next_stop?</check>
      <means>I am flying on to @next_stop</means>
    </question>
    <question id="next_date" kind="date" weekday="ignored" only-if="finalDest=no">
      <ask>What day do you fly on to @next_stop?</ask>
      <check>And onward on @next_date?</check>
      <means>I want to fly onward on @next_date</means>
    </question>
    <question id="passengers" kind="number" min="1" max="9">
      <ask>How many passengers are there?</ask>
      <called>passengers</called>
      <called>number of passengers</called>
      <check>For @passengers passenger(s)?</check>
      <invalid>I can take parties of one to nine.</invalid>
      <means>I need @passengers ticket(s)</means>
    </question>
    <question id="seating_class" kind="cabin" individual="S1" optional="true" asked="false">
      <ask>Which class?</ask>
      <called>class</called>
      <called>cabin</called>
      <check>In @seating_class class?</check>
      <means>I want to fly in @seating_class class</means>
      <indifferent>any class will do</indifferent>
    </question>
    <question id="havePreferredAirline" kind="yes-no" optional="true">
      <ask>Do you have a preferred airline?</ask>
      <means>I have a preferred airline</means>
      <denial>I have no preferred airline</denial>
    </question>
    <question id="airline" kind="airline" only-if="havePreferredAirline=yes" optional="true">
      <ask>Which airline?</ask>
      <called>airline</called>
      <check>On @airline?</check>
      <means>I want to fly with @airline</means>
      <indifferent>I have no preferred airline</indifferent>
    </question>
    <confirm>
      I have you going from @origin to @destination on @departure_date[ at @departTime][@return=no, one way][@return=yes,
      returning on @return_date][@finalDest=no, and on to @next_stop on @next_date], for @passengers passenger(s)[, in
      @seating_class class][, on @airline]. Is that correct?
    </confirm>
    <done>
      Your flight is booked: from @origin to @destination on @departure_date at @time, with @carrier[@return=yes,
      returning on @return_date][@finalDest=no, and on to @next_stop on @next_date].
    </done>
  </task>

  <wording id="help">
    I book flights. Tell me where from, where to and when, in any order. You can correct me, start over or say goodbye at
    any time.
  </wording>
  <wording id="Idle">Your flight is booked. Say "start over" for another trip, or "goodbye".</wording>
</domain>
