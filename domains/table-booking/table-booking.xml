<!-- Booking a table at an invented restaurant. It declares its questions, and has no rule for any fragment. -->
<domain>
  <import href="probdial:nsu"/>
  <import href="probdial:form"/>

  <settings>
    <!-- "At seven" is in the evening. -->
    <day-starts>11</day-starts>
    <kind.area>
      garden: outside, outdoors, terrace, patio
      dining room: inside, indoors
      bar: counter
    </kind.area>
  </settings>

  <initialstate>
    <variable id="agenda"><value>[day, hour, party, celebrating, guest]</value></variable>

    <variable id="question(day)">
      <value>[
        kind(date), individual(D1), called([day, date]),
        ask(Which day would you like?), check(On @day?), means(I want a table on @day)
      ]</value>
    </variable>
    <variable id="question(hour)">
      <value>[
        kind(time), individual(T1), limit(T2), called([time]),
        ask(What time?), check(At @hour?), means(I want a table at @hour)
      ]</value>
    </variable>
    <variable id="question(party)">
      <value>[
        kind(number), individual(N1), adds-up, called([number of guests]),
        ask(For how many?), check(For @party?), means(I want a table for @party)
      ]</value>
    </variable>
    <variable id="question(seating)">
      <value>[
        kind(area), individual(A1), optional, called([seating]),
        ask(Where would you like to sit?), check(In the @seating?), means(I want to sit in the @seating),
        indifferent(I will sit anywhere)
      ]</value>
    </variable>
    <variable id="question(celebrating)">
      <value>[
        whether(celebrating(user)), optional, ask(Is it a special occasion?),
        means(it is a special occasion), denial(it is no special occasion)
      ]</value>
    </variable>
    <variable id="question(guest)">
      <value>[
        kind(name), individual(G1), called([name]),
        ask(Under what name?), check(Under @guest?), means(my name is @guest)
      ]</value>
    </variable>
    <variable id="question(free)"><value>[means(there is a table[ on @day]), denial(there is no table[ on @day])]</value></variable>
    <variable id="question(price)"><value>[ask(How much is it?), means(the deposit is $@price)]</value></variable>

    <variable id="wording(correct)">
      <value>A table for @party on @day at @hour[, in the @seating], under @guest. Is that right?</value>
    </variable>
    <variable id="wording(Complete)"><value>Your table is booked. See you on @day.</value></variable>
    <variable id="wording(object-party)"><value>We seat parties of one to twelve.</value></variable>
  </initialstate>

  <model id="limits" trigger="believed">
    <rule><case>
      <condition>
        <let var="N" value="fieldOf({belief},party)"/><if var="N" relation="!in" value="[1,2,3,4,5,6,7,8,9,10,11,12]"/>
      </condition>
      <effect util="2.5"><set var="a_m" value="Ask(party(X1))"/><set var="aside" value="object-party"/></effect>
    </case></rule>
  </model>

  <!-- Only what the words themselves decide. Every other mention is placed by the question under discussion. -->
  <model id="nlu" trigger="user^t,system^t">
    <rule id="party">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(for|party of) number({N})"/>
            <if var="words" relation="contains" value="number({N}) (people|guests|adults|children|of us)"/>
          </or>
        </condition>
        <effect><set var="parse" value="answer(party,{N})" exclusive="false"/></effect>
      </case>
    </rule>
    <rule id="guest">
      <case>
        <condition><if var="words" relation="contains" value="(name is|under) (name|place)({Name})"/></condition>
        <effect><set var="parse" value="answer(guest,{Name})" exclusive="false"/></effect>
      </case>
    </rule>
    <rule id="occasion"><case>
      <condition>
        <if var="words" relation="contains" value="(birthday|anniversary|wedding|graduation)"/>
        <if var="words" relation="!contains" value="(no|not|isnt) (a|an|my|our)? (birthday|anniversary|wedding|graduation)"/>
      </condition><effect><set var="parse" value="answer(celebrating,yes)" exclusive="false"/></effect>
    </case></rule>
    <rule id="when-and-where">
      <case>
        <condition><if var="words" relation="contains" value="(on|for) date({Day})"/></condition>
        <effect><set var="parse" value="answer(day,{Day})" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="in the area({Area})"/></condition>
        <effect><set var="parse" value="answer(seating,{Area})" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(at|for) time({Hour})"/></condition>
        <effect><set var="parse" value="answer(hour,{Hour})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <!-- What the host says in a recording, beyond the declared questions. -->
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
      <case>
        <condition><if var="words" value="* for unfinished()"/></condition>
        <effect><set var="parse" value="asks(party)" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" value="* on unfinished()"/></condition>
        <effect><set var="parse" value="asks(day)" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" value="* at unfinished()"/></condition>
        <effect><set var="parse" value="asks(hour)" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" value="* (the|your) name is (unfinished())?"/></condition>
        <effect><set var="parse" value="asks(guest)" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
