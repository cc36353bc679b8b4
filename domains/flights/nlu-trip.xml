<!--
  The details of a trip, where the words say which is which. Both speakers are parsed alike. A mention that no rule
  here claims is left to the library, which places it by the question under discussion.
-->
<domain>
  <model id="places" trigger="user^t,system^t">
    <rule id="origin">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(from|form|out of|flights out|leaving|leave|departing|depart|exit|exiting) (the city of|the)? place({V})"/>
            <if var="words" relation="contains" value="(from|out of) (the)? name({V})"/>
            <if var="words" relation="contains" value="(origin|departure city|departure|starting point) (is|will be|to) (place|name)({V})"/>
            <if var="words" relation="contains" value="(im|i am|we are|live|based|starting|start|departing|leaving) (in|at) place({V})"/>
          </or>
          <if var="words" relation="!contains" value="(return|returning|back) (flight|trip|home)? (leaves|departs|will leave)? from *({V})"/>
        </condition>
        <effect><set var="parse" value="answer(origin,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="origin-first">
      <case>
        <condition>
          <if var="words" relation="contains" value="(place|name)({V}) (to|for) (place|name)(*)"/>
          <if var="words" relation="!contains" value="(to|not) *({V})"/>
          <if var="words" relation="!contains" value="(am|im|are|be) name({V})"/>
          <if var="words" relation="!contains" value="(return|returning|back) (flight|trip|home)? (leaves|departs|will leave)? from *({V})"/>
        </condition>
        <effect><set var="parse" value="answer(origin,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="destination">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(to|too|into|towards|for|destination|visit|visiting|see|reach|(arrive|arriving|arrival|land|landing) (in|at)) (the city of)? place({V})"/>
            <if var="words" relation="contains" value="(going|go|flying|fly|traveling|travelling|travel|heading|headed|flight|flights|trip) to name({V})"/>
            <if var="words" relation="contains" value="from * to name({V})"/>
            <if var="words" relation="contains" value="destination (is|will be|would be|to) (place|name)({V})"/>
            <if var="words" relation="contains" value="(place|name)({V}) (bound|is my destination)"/>
          </or>
          <if var="words" relation="!contains" value="(return|returning|back|then|on|onward|origin|departure city) (home)? to *({V})"/>
        </condition>
        <effect><set var="parse" value="answer(destination,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="next-stop">
      <case>
        <condition><if var="words" relation="contains" value="(then|on|onward) to place({V})"/></condition>
        <effect><set var="parse" value="answer(next_stop,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- The way home names the same cities the other way round. -->
    <rule id="way-home">
      <case>
        <condition>
          <if var="words" relation="contains" value="(return|returning|back) (flight|trip|home)? (will)? (leave|leaves|departs|from|to) (from)? place({V})"/>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="dates" trigger="user^t,system^t">
    <!-- The nearest of these words before a date says which way it is for. -->
    <rule id="cued-date">
      <case>
        <condition>
          <if var="words" relation="contains" value="date({V})"/>
          <let var="Cue" value="cueOf({words},date({V}),{outbound},{homebound})"/>
          <collect var="Home" value="return_date"><if var="Cue" relation="in" value="{homebound}"/></collect>
        </condition>
        <effect><set var="parse" value="answer(firstOf({Home},departure_date),{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="two-dates">
      <case>
        <condition>
          <if var="words" relation="contains" value="date({V}) (to|and|through|thru|until|till)? date({W})"/>
        </condition>
        <effect><set var="parse" value="[answer(departure_date,{V}), answer(return_date,{W})]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="date-first">
      <case>
        <condition>
          <if var="words" relation="contains" value="date({V}) (is|for|as|will be) (my|the|our) return"/>
        </condition>
        <effect><set var="parse" value="answer(return_date,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- "That is all for today" names no day of travel. -->
    <rule id="idle-today">
      <case>
        <condition>
          <if var="words" relation="contains" value="(all|help|assistance|helping me|not|else|else you need|need|thanks|you|with|thats it) (for)? (me)? date({V})"/>
          <let var="Said" value="{u_{speaker}}"/>
          <if var="Said" relation="contains" value="(today|now)"/>
          <if var="words" relation="!contains" value="(leave|leaving|travel|fly) * date({V})"/>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="time-home">
      <case>
        <condition>
          <if var="words" relation="contains" value="time({V})"/>
          <let var="Cue" value="cueOf({words},time({V}),{outbound},{homebound})"/>
          <if var="Cue" relation="in" value="{homebound}"/>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="vague-day">
      <case>
        <condition>
          <if var="words" relation="contains" value="((next|this) (week|month|weekend)|sometime|soon|yesterday)"/>
          <if var="words" relation="!contains" value="date(*)"/>
          <if var="a_m" value="Ask(*_date(X1))"/>
        </condition>
        <effect><set var="parse" value="act(Vague(date))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="morning">
      <case>
        <condition>
          <if var="words" relation="contains" value="(morning|before lunch|early (please|in the day))"/>
          <if var="words" relation="!contains" value="(time(*)|good morning)"/>
        </condition>
        <effect><set var="parse" value="[answer(departTime,12:00), bound(before,12:00)]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="afternoon">
      <case>
        <condition>
          <if var="words" relation="contains" value="(afternoon|after lunch)"/>
          <if var="words" relation="!contains" value="(time(*)|good afternoon)"/>
        </condition>
        <effect><set var="parse" value="[answer(departTime,12:00), bound(after,12:00)]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="early-or-late">
      <case>
        <condition><if var="words" value="not (too|very)? early (please)?"/></condition>
        <effect><set var="parse" value="[answer(departTime,09:00), bound(after,09:00)]" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" value="(as)? early (as possible)?"/></condition>
        <effect><set var="parse" value="[answer(departTime,09:00), bound(before,09:00)]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="evening">
      <case>
        <condition>
          <if var="words" relation="contains" value="(evening|at night|late in the day)"/>
          <if var="words" relation="!contains" value="(time(*)|good evening)"/>
        </condition>
        <effect><set var="parse" value="[answer(departTime,17:00), bound(after,17:00)]" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="party" trigger="user^t,system^t">
    <rule id="passengers">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="number({V}) (more|other|adult)? (people|peoples|person|persons|passenger|passengers|traveler|travelers|traveller|travellers|adult|adults|child|children|kid|kids|individuals|members|friends|of us|for me|in (my|our|the) (group|party))"/>
            <if var="words" relation="contains" value="number({V}) (refundable)? (cabin(*))? (one way|oneway|round trip|roundtrip|flight|plane|airline|airline(*))? (flight)? (ticket|tickets|seat|seats)"/>
            <if var="words" relation="contains" value="(group|party|family|passengers) (of|is) number({V})"/>
            <and>
              <if var="words" relation="contains" value="(we are|for|there are|there will be) (just|only)? number({V})"/>
              <if var="V" relation="&lt;" value="30"/>
            </and>
          </or>
          <if var="words" relation="!contains" value="number({V}) (stop|stops|layover|layovers|day|days|night|nights|week|weeks|hour|hours|bag|bags|flights|options)"/>
          <if var="words" relation="!contains" value="number(*) (adult|adults) and number(*)"/>
        </condition>
        <effect><set var="parse" value="answer(passengers,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="family">
      <case>
        <condition>
          <if var="words" relation="contains" value="number({A}) (adult|adults) and number({B})"/>
          <let var="V" value="{A}+{B}"/>
        </condition>
        <effect><set var="parse" value="[answer(passengers,{V}), ignore({A}), ignore({B})]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="alone">
      <case>
        <condition>
          <if var="words" relation="contains" value="(just (be)? me|only me|by myself|just myself|alone|solo|on my own|the (one and)? only (one|person) in|a single (ticket|passenger|person))"/>
          <if var="words" relation="!contains" value="number(*)"/>
        </condition>
        <effect><set var="parse" value="answer(passengers,1)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="couple">
      <case>
        <condition>
          <if var="words" relation="contains" value="(me and my|myself and my|with my) (wife|husband|partner|friend|son|daughter)"/>
          <if var="words" relation="!contains" value="number(*)"/>
        </condition>
        <effect><set var="parse" value="answer(passengers,2)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="other-numbers">
      <case>
        <condition>
          <if var="words" relation="contains" value="number({V})"/>
          <if var="words" value="* number({V}) (stop|stops|layover|layovers|day|days|night|nights|week|weeks|hour|hours|bag|bags|flight|flights|option|options|more (thing|things|question|questions)|thing|question|questions|moment|second) *"/>
          <if var="words" relation="!contains" value="number({V}) * (ticket|tickets|people|person)"/>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="preferences" trigger="user^t,system^t">
    <!-- Among offers, "Delta" is a choice. -->
    <rule id="airline">
      <case>
        <condition>
          <if var="words" relation="contains" value="airline({V})"/>
          <if var="speaker" value="u"/>
          <if var="qud[qud.size].fec" relation="!contains" value="option(*)"/>
        </condition>
        <effect><set var="parse" value="answer(airline,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="named-airline">
      <case>
        <condition>
          <if var="words" relation="contains" value="airline({V})"/>
          <if var="speaker" value="m"/>
        </condition>
        <effect><set var="parse" value="answer(airline,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- "A business trip" and "my first choice" name no cabin. -->
    <rule id="not-a-cabin">
      <case>
        <condition>
          <if var="words" relation="contains" value="cabin({V})"/>
          <or>
            <if var="words" relation="contains" value="cabin(*) (or|of|and) (a)? cabin(*)"/>
            <if var="words" relation="contains" value="(on|my) cabin(Business)"/>
            <if var="words" relation="contains" value="cabin({V}) (trip|meeting|conference|travel)"/>
            <and><if var="V" value="First"/><let var="Said" value="{u_{speaker}}"/><if var="Said" relation="!contains" value="class"/></and>
          </or>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="named-cabin">
      <case>
        <condition><if var="words" relation="contains" value="cabin({V})"/></condition>
        <effect><set var="parse" value="answer(seating_class,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- Having named the destination as the next stop, the traveller goes no further. -->
    <rule id="no-next-stop">
      <case>
        <condition>
          <if var="a_m" value="Ask((next_stop(X1)|next_date(X1)|city(C3,*)))"/>
          <let var="City" value="fieldOf({belief},destination)"/>
          <if var="words" relation="contains" value="(nowhere|thats it|*({City}))"/>
        </condition>
        <effect><set var="parse" value="[answer(finalDest,yes), ignore({City})]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="any-cabin">
      <case>
        <condition>
          <if var="words" relation="contains" value="((any|either) (ticket|seating)? class|cabin(*) (or|and) cabin(*) * (fine|ok|okay|good|work|works|do))"/>
          <if var="words" relation="!contains" value="is (it|this|that|the ticket)"/>
        </condition>
        <effect><set var="parse" value="act(Assert(seating_class(any)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="any-airline">
      <case>
        <condition>
          <if var="words" relation="contains" value="((any|whichever|whatever) (airline|airlines|carrier)|(dont care|doesnt matter) (about the|which|what) airline)"/>
          <if var="speaker" value="u"/>
          <if var="words" relation="!contains" value="airline(*)"/>
        </condition>
        <effect><set var="parse" value="act(Assert(airline(any)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="any-time">
      <case>
        <condition>
          <if var="words" relation="contains" value="(any time|anytime)"/>
          <if var="speaker" value="u"/>
        </condition>
        <effect><set var="parse" value="act(Assert(departTime(any)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="one-way">
      <case>
        <condition>
          <if var="words" relation="contains" value="(one way|oneway|single trip|not (coming back|returning)|no return)"/>
        </condition>
        <effect><set var="parse" value="answer(return,no)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="round-trip">
      <case>
        <condition>
          <if var="words" relation="contains" value="(round trip|round trips|roundtrip|two way|return ticket|return tickets)"/>
        </condition>
        <effect><set var="parse" value="answer(return,yes)" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- "One way" takes back a return date that is being checked. -->
    <rule id="no-return-date">
      <case>
        <condition>
          <if var="words" relation="contains" value="(one way|oneway)"/>
          <if var="speaker" value="u"/>
          <if var="a_m" value="Ask((correct|date)(*))"/>
          <if var="qud[qud.size].fec" relation="contains" value="date(D2,{V})"/>
        </condition>
        <effect><set var="parse" value="act(Assert(Neg(date)(D2,{V})))" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <settings><hide>outbound, homebound</hide></settings>
  <initialstate>
    <variable id="outbound">
      <value>[
        leave, leaves, leaving, depart, departs, departing, departure, start, starting, begin, fly out, flying out,
        take off, taking off, head out, heading out, outbound, onward
      ]</value>
    </variable>
    <variable id="homebound">
      <value>[
        return, returns, returning, back, home, until, till, return flight leaves, return flight leaving,
        return flight to leave, returning flight leaves, return flight departs, return flight will leave,
        return flight will depart, return flight departing, return flight taking off,
        return leaves, return departs, return departure
      ]</value>
    </variable>
  </initialstate>
</domain>
