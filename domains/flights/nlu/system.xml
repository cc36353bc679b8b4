<!-- The system's side of a recording. What we generate ourselves is not parsed. -->
<domain>
  <model id="recorded-questions" trigger="system^t">
    <rule id="plans">
      <case>
        <condition><if var="words" relation="contains" value="(travel plans|how (can|may) i help)"/></condition>
        <effect><set var="parse" value="act(Ask(travelPlans(X1,X2,X3)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="where-to">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="where (to|(are|will|would|do|did|shall)? (you|we|is it)? (be|
                like to|want to|plan to|planning to|planning on|plan on|wish to|looking to|gonna)? (go|going|head|
                heading|headed|visit|visiting))"/>
            <if var="words" relation="contains" value="(where|(which|what) (city|place|location|airport|town)) * (fly|
                flying|travel|traveling|travelling|flights|go|going) (to|too|into)"/>
            <if var="words" value="* where * (fly|travel|traveling|travelling|flying)"/>
            <if var="words" relation="contains" value="(destination|arrival (city|cities|location)|(to|
                for) which (city|location|place))"/>
            <if var="words" value="(and|so)? (you|youre|you are) (going|flying|go|fly|want to go) to (unfinished())?"/>
          </or>
          <if var="words" relation="!contains" value="(final destination|place(*)|next|airport is)"/>
        </condition>
        <effect><set var="parse" value="asks(destination)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="where-from">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(where|(which|what) (city|place|location|airport|town)) * from"/>
            <if var="words" relation="contains" value="from (where|(which|what) (city|place|location|airport|town))"/>
            <if var="words" relation="contains" value="(where|(which|what) (city|place|location|airport|
                town)) (and when)? (are|will|would|do)? you (be|like to|want to|plan to|planning to|wish to|
                will)? (leave|leaving|depart|departing)"/>
            <if var="words" relation="contains" value="(origin|departure (city|cities|location|airport|point|
                and arrival)|(city|point|place) of departure|your (present|current)? location|time and location)"/>
            <if var="words" value="(and|so)? (you|youre|you are) (leave|leaving|fly|flying|depart|
                departing) from (unfinished())?"/>
          </or>
          <if var="words" relation="!contains" value="place(*)"/>
        </condition>
        <effect><set var="parse" value="asks(origin)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="where-next">
      <case>
        <condition><if var="words" relation="contains" value="where * next"/></condition>
        <effect><set var="parse" value="asks(next_stop)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="what-day">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(when|(what|which) (day|date|days|dates)) * (leave|leaving|
                depart|departing|departure|go|going|travel|traveling|travelling|fly|flying|trip|start|take off)"/>
            <if var="words" relation="contains" value="((departure|departing|travel|traveling|
                travelling) (time)? (date|dates|day)|(date|day) of (departure|travel))"/>
            <if var="words" value="* (when|(what|which) (day|date))"/>
            <if var="words" value="(and|so)? (you|youre|you are) (leave|leaving|fly|flying) on (unfinished())?"/>
          </or>
          <if var="words" relation="!contains" value="(date(*)|fly on (from|to))"/>
          <not>
            <if var="words" relation="contains" value="(when|day|date) * (going|fly|flying|travel) (back|home)"/>
            <if var="words" relation="!contains" value="(leave|leaving|depart|departing)"/>
          </not>
        </condition>
        <effect><set var="parse" value="asks(departure_date)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="what-day-back">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(when|day|date|days|dates) * (return|returning|back|home)"/>
            <if var="words" relation="contains" value="((return|returning) (date|day)|about your return)"/>
            <if var="words" value="(and)? (returning|coming back) (on|when)? (unfinished())?"/>
          </or>
          <if var="words" relation="!contains" value="date(*)"/>
        </condition>
        <effect><set var="parse" value="asks(return_date)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="what-day-onward">
      <case>
        <condition><if var="words" relation="contains" value="(when|day|date) * fly on"/></condition>
        <effect><set var="parse" value="asks(next_date)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="what-time">
      <case>
        <condition>
          <if var="words" relation="contains" value="(what time|departure time|time of day)"/>
          <if var="words" relation="!contains" value="time(*)"/>
        </condition>
        <effect><set var="parse" value="asks(departTime)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="how-many">
      <case>
        <condition><if var="words" relation="contains" value="how many"/></condition>
        <effect><set var="parse" value="asks(passengers)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="which-class">
      <case>
        <condition>
          <if var="words" relation="contains" value="(which|what) (seating|ticket)? (class|cabin)"/>
        </condition>
        <effect><set var="parse" value="asks(seating_class)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="which-airline-wanted">
      <case>
        <condition>
          <if var="words" relation="contains" value="((which|what) (airline|airlines|carrier)|what (is|
              are) your * (airline|airlines))"/>
        </condition>
        <effect><set var="parse" value="asks(airline)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="any-preference">
      <case>
        <condition>
          <if var="words" relation="contains" value="((preferred|favorite|favourite|particular|certain|any) (airline|
              airlines|carrier)|airline preference)"/>
        </condition>
        <effect><set var="parse" value="asks(havePreferredAirline)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="returning">
      <case>
        <condition>
          <if var="words" relation="contains" value="((will you|would you like to|do you want to|do you need to|
              are you) (be)? (return|returning|come back|coming back|fly back|flying back)|(need|want|like) a return|
              is (this|that|it) a round trip)"/>
          <if var="words" relation="!contains" value="(when|day|date|days|dates|time|date(*))"/>
        </condition>
        <effect><set var="parse" value="asks(return)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="way-home-cities">
      <case>
        <condition><if var="words" relation="contains" value="(return|returning|back) to place({Home})"/></condition>
        <effect><set var="parse" value="fec(city(C1,{Home}))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="way-home-from">
      <case>
        <condition>
          <if var="words" relation="contains" value="(return|returning|back) (to place(*))? from place({Away})"/>
        </condition>
        <effect><set var="parse" value="[fec(city(C2,{Away})), ignore({Away})]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="final">
      <case>
        <condition>
          <if var="words" relation="contains" value="is (place|name)({V}) your (final|last) (destination|stop)"/>
        </condition>
        <effect><set var="parse" value="[asks(finalDest), fec(city(C2,{V})), ignore({V})]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="checks">
      <case>
        <condition>
          <if var="words" relation="contains" value="(confirm|is (that|this) (correct|right)|correct|verify|review)"/>
          <if var="words" relation="!contains" value="(booked|confirmed)"/>
        </condition>
        <effect><set var="parse" value="asking" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="change">
      <case>
        <condition><if var="words" relation="contains" value="what * (change|wrong)"/></condition>
        <effect><set var="parse" value="act(Ask(change(X1)))" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="recorded-offers" trigger="system^t">
    <!-- A recorded flight is in no timetable, and is called F0. -->
    <rule id="offer">
      <case>
        <condition>
          <if var="words" relation="contains" value="(money(*)|(leaves|leaving|departs|departing|takes off|taking off|
              flight) (at)? time(*) * (stop|stops|cost|costs|price|number(*))|airline(*) * time(*)|(later|earlier|
              another|cheaper|a) flight (on|at|with|that|for)|(there is|theres|i have) (also)? (a|an|another) (later|
              earlier|cheaper)? flight|(book|buy|reserve|purchase) (it|this|that|them|tickets|the))"/>
          <if var="words" relation="!contains" value="(confirm|correct|right|verify|review|which|when|what (day|date)|
              money(*) * (and|or) * money(*))"/>
          <collect var="Fec" value="fec({Attribute}(F0,{V}))">
            <or>
              <and>
                <if var="words" relation="contains" value="airline({V})"/>
                <let var="Attribute" value="carrier"/>
              </and>
              <and><if var="words" relation="contains" value="time({V})"/><let var="Attribute" value="time"/></and>
              <and><if var="words" relation="contains" value="money({V})"/><let var="Attribute" value="price"/></and>
            </or>
          </collect>
          <!-- Accepting the offer states no preference for its airline. -->
          <collect var="Ignored" value="ignore({Carrier})">
            <if var="words" relation="contains" value="airline({Carrier})"/>
          </collect>
          <collect var="Price" value="Assert(price(F0,{Fare}))">
            <if var="words" value="(it|that|the (price|fare|ticket|flight)) (is|costs|will be|comes to) money({Fare})"/>
          </collect>
          <collect var="Booking" value="Ask(book(F0))">
            <if var="words" relation="contains" value="(shall i|should i|would you like|do you want|want me to)"/>
          </collect>
        </condition>
        <effect>
          <set var="parse" value="[act(firstOf({Booking},{Price},Assert(flight(F0)))), {Fec}, {Ignored}]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <rule id="two-offers">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(and|or) * which (one|would|do)"/>
            <if var="words" relation="contains" value="money(*) * money(*)"/>
          </or>
          <if var="words" value="{First} (and|or) {Second}"/>
          <if var="First" relation="contains" value="(money|time)(*)"/>
          <if var="Second" relation="contains" value="(money|time)(*)"/>
          <collect var="Fec" value="[fec(option(X1,{F})), fec({Attribute}({F},{V}))]">
            <or>
              <and><let var="F" value="G1"/><let var="Part" value="{First}"/></and>
              <and><let var="F" value="G2"/><let var="Part" value="{Second}"/></and>
            </or>
            <or>
              <and><if var="Part" relation="contains" value="airline({V})"/><let var="Attribute" value="carrier"/></and>
              <and><if var="Part" relation="contains" value="time({V})"/><let var="Attribute" value="time"/></and>
              <and><if var="Part" relation="contains" value="money({V})"/><let var="Attribute" value="price"/></and>
            </or>
          </collect>
        </condition>
        <effect><set var="parse" value="[act(Ask(choose(X1))), {Fec}]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="nothing-then">
      <case>
        <condition>
          <if var="words" relation="contains" value="(nothing|no flight|no flights|no seats) (available|left)? (on|
              for)? date({V})"/>
        </condition>
        <effect>
          <set var="parse" value="[act(Assert(Neg(available)(D1))), answer(departure_date,{V})]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!-- Where an offered flight lands is not where the user wants to go. -->
    <rule id="details">
      <case>
        <condition>
          <if var="words" relation="contains" value="(airport|lands|arrive|arrives|arrival time|overnight|refundable|
              layover|layovers|stops)"/>
          <if var="words" relation="!contains" value="(money(*)|confirm|correct|which|what|where (are|will|would|do))"/>
        </condition>
        <effect><set var="parse" value="act(Assert(flight(F0)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="hold-on">
      <case>
        <condition>
          <if var="words" relation="contains" value="(hold on|one moment|just a moment|please wait|let me check)"/>
        </condition>
        <effect><set var="parse" value="act(Hold())" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="farewell">
      <case>
        <condition><if var="words" relation="contains" value="(goodbye|bye|have a * (day|trip|flight))"/></condition>
        <effect><set var="parse" value="act(Bye())" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
