<!-- An invented timetable, and how to search it. The same flights leave every day on every route. -->
<domain match="terms">
  <function name="firstOf">probdial:firstOf</function>
  <function name="minutesOf">probdial:minutesOf</function>
  <function name="boundOf">probdial:boundOf</function>

  <!-- flight(name, airline, departure, dollars for one seat, stops) -->
  <declare>[
    flight(F1,Delta Airlines,09:15,220,0), flight(F2,Delta Airlines,13:30,265,0), flight(F3,Delta Airlines,18:40,185,1),
    flight(F4,United Airlines,07:05,240,0), flight(F5,United Airlines,12:20,205,1), flight(F6,United Airlines,17:35,255,0),
    flight(F7,American Airlines,08:10,235,1), flight(F8,American Airlines,14:45,280,0), flight(F9,American Airlines,20:15,175,1),
    flight(F10,Southwest Airlines,06:30,160,2), flight(F11,Southwest Airlines,11:50,195,1), flight(F12,Southwest Airlines,19:25,170,1),
    flight(F13,Alaska Airlines,08:45,250,0), flight(F14,Alaska Airlines,15:10,230,1), flight(F15,Alaska Airlines,21:30,190,0)
  ]</declare>

  <define head="has({F},carrier,{V})"><holds value="flight({F},{V},*,*,*)"/></define>
  <define head="has({F},time,{V})"><holds value="flight({F},*,{V},*,*)"/></define>
  <define head="has({F},price,{V})"><holds value="flight({F},*,*,{V},*)"/></define>
  <define head="has({F},stops,{V})"><holds value="flight({F},*,*,*,{V})"/></define>

  <define head="wrongAirline({F})">
    <if var="belief" relation="contains" value="airline({Wanted})"/>
    <if var="Wanted" relation="!=" value="any"/>
    <none><holds value="flight({F},{Wanted},...)"/></none>
  </define>

  <!-- By how many minutes the flight misses the time or the bound that the user gave. -->
  <define head="misses({F},{Minutes})">
    <if var="belief" relation="contains" value="departTime({Wanted})"/>
    <holds value="flight({F},*,{Leaves},...)"/>
    <optional><let var="Bound" value="boundOf({Wanted})"/></optional>
    <or>
      <and><if var="Bound" relation="!=" value="after(*)"/><let var="Minutes" value="minutesOf({Leaves})-minutesOf({Wanted})"/></and>
      <and><if var="Bound" relation="!=" value="before(*)"/><let var="Minutes" value="minutesOf({Wanted})-minutesOf({Leaves})"/></and>
    </or>
    <if var="Minutes" relation="&gt;" value="0"/>
  </define>

  <!-- A flight near the wanted time will do, but none beyond a bound. -->
  <define head="misfit({F})"><holds value="wrongAirline({F})"/></define>
  <define head="misfit({F})">
    <if var="belief" relation="contains" value="departTime({Wanted})"/>
    <let var="Bound" value="boundOf({Wanted})"/>
    <holds value="misses({F},*)"/>
  </define>

  <!-- Of the terms rated(flight, drawback), the flights whose drawback is least. -->
  <define head="least({Rated},{Kept})">
    <collect var="Kept" value="{F}">
      <if var="Rated" relation="contains" value="rated({F},{Size})"/>
      <none><if var="Rated" relation="contains" value="rated(*,{Other})"/><if var="Other" relation="&lt;" value="{Size}"/></none>
    </collect>
  </define>

  <!-- The wanted airline comes first, then the wanted time, then the fare. -->
  <define head="best({Flights},{Best})">
    <collect var="Wanted" value="{F}">
      <if var="F" relation="in" value="{Flights}"/>
      <none><holds value="wrongAirline({F})"/></none>
    </collect>
    <collect var="Timed" value="rated({F},{Minutes})">
      <if var="F" relation="in" value="{Flights}"/>
      <or><if var="Wanted" value="[]"/><if var="F" relation="in" value="{Wanted}"/></or>
      <first><holds value="misses({F},{Minutes})"/><let var="Minutes" value="0"/></first>
    </collect>
    <holds value="least({Timed},{OnTime})"/>
    <collect var="Priced" value="rated({F},{Fare})">
      <if var="F" relation="in" value="{OnTime}"/>
      <holds value="flight({F},*,*,{Fare},*)"/>
    </collect>
    <holds value="least({Priced},{Cheapest})"/>
    <let var="Best" value="firstOf({Cheapest})"/>
  </define>
</domain>
