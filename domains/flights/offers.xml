<!--
  Once the trip is agreed, the library asks the proposal that is made here, and books on a clear yes to it.
  `offer` is the flight that was offered last, and `offered` all those that were named for this trip.
-->
<domain match="terms">
  <function name="phrase">probdial:phrase</function>
  <settings><hide>offered</hide></settings>

  <wording id="book">
    [@fits=no I have nothing that fits exactly. ]There is a[@return=no one-way] flight from @origin to @destination on @departure_date with @carrier at @time for
    $@price[@return=yes, returning on @return_date][@finalDest=no, and on to @next_stop on @next_date]. Shall I book it for
    @passengers passenger(s)[ in @seating_class class]?
  </wording>
  <wording id="choose">I have @first, and @second. Which one would you like?</wording>
  <wording id="no-better">I have no better one.</wording>
  <wording id="no-offer">I can tell you once I have the whole trip.</wording>
  <wording id="carrier">It is with @carrier.</wording>
  <wording id="time">It leaves at @time.</wording>
  <wording id="price">It is $@price a seat.</wording>
  <wording id="stops">It makes[@stops=0 no stops][@stops=1 one stop][@stops=2 two stops].</wording>

  <define head="says({Act})"><likeliest var="Acts" of="a_u"/><if var="Acts" relation="contains" value="{Act}"/></define>

  <!-- "Too bad", said of the fare, asks for a cheaper flight as well. -->
  <define head="wishes({End},{Attribute})"><holds value="says(Request({End}({Attribute})))"/></define>
  <define head="wishes(least,price)"><holds value="says(Accept(negative))"/></define>

  <define head="unnamed({Flights})">
    <collect var="Flights" value="{F}"><holds value="flight({F},...)"/><if var="offered" relation="!contains" value="{F}"/></collect>
  </define>

  <!-- The flights that have less of the attribute than the one on offer, or more, or none. -->
  <define head="better({Flights})">
    <holds value="wishes({End},{Attribute})"/>
    <holds value="has({offer},{Attribute},{Now})"/>
    <collect var="Flights" value="{F}">
      <holds value="has({F},{Attribute},{V})"/>
      <or>
        <and><if var="End" value="least"/><if var="V" relation="&lt;" value="{Now}"/></and>
        <and><if var="End" value="without"/><if var="V" value="0"/><if var="Now" relation="!=" value="0"/></and>
        <and><if var="End" value="most"/><if var="V" relation="&gt;" value="{Now}"/></and>
      </or>
    </collect>
  </define>

  <!-- The first of these that holds is the flight to offer. -->
  <define head="toOffer({F})"><holds value="says(Assert(choose({F})))"/></define>
  <define head="toOffer({F})"><holds value="better({Flights})"/><holds value="best({Flights},{F})"/></define>
  <define head="toOffer({F})">
    <or><if var="offer" value="None"/><and><holds value="refuses()"/><none><holds value="wishes(*,*)"/></none></and></or>
    <holds value="unnamed({Flights})"/>
    <holds value="best({Flights},{F})"/>
  </define>
  <define head="toOffer({F})"><if var="offer" value="{F}"/></define>

  <define head="refuses()">
    <holds value="says(Assert((Neg|PropRel_never)(book)(*)))"/>
    <likeliest var="Moves" of="reading"/>
    <if var="Moves" relation="contains" value="no"/>
  </define>

  <define head="described({F},{Details})">
    <collect var="Details" value="{Attribute}({F},{V})"><holds value="has({F},{Attribute},{V})"/></collect>
  </define>

  <define head="option({Gap},{F},{Items})">
    <holds value="described({F},{Details})"/>
    <let var="Items" value="[option(X1,{F}), {Details}, {Gap}(phrase(@carrier at @time for $@price,{Details}))]"/>
  </define>

  <model id="search" trigger="belief" keep="true">
    <rule id="propose">
      <case>
        <condition>
          <holds value="says(Request(other(flight)))"/>
          <if var="offer" relation="!=" value="None"/>
          <holds value="unnamed({Flights})"/>
          <holds value="best({Flights},{F})"/>
          <holds value="best({Flights}-{F},{G})"/>
          <holds value="option(first,{F},{First})"/>
          <holds value="option(second,{G},{Second})"/>
        </condition>
        <effect>
          <set var="proposal^t" value="choose(X1)"/>
          <set var="details^t" value="[{First}, {Second}]"/>
          <set var="offered" value="[{offered}, {F}, {G}]"/>
        </effect>
      </case>
      <case>
        <condition>
          <if var="belief" relation="contains" value="passengers(*)"/>
          <first><holds value="toOffer({F})"/></first>
          <holds value="described({F},{Details})"/>
          <collect var="Misfit" value="fits({F},no)"><if var="offer" value="None"/><holds value="misfit({F})"/></collect>
        </condition>
        <effect><set var="proposal^t" value="book({F})"/><set var="details^t" value="[{Details}, {Misfit}]"/></effect>
      </case>
    </rule>
  </model>

  <!-- Like the library's own replies, each is worth the turn that the user would spend on asking again. -->
  <model id="replies" trigger="ready^t">
    <rule id="answer">
      <condition>
        <if var="next" value="Ask(book({F}))"/>
        <if var="offer" value="{F}"/>
        <if var="a_u" relation="contains" value="Ask({Attribute}({F},*))"/>
        <holds value="has({F},{Attribute},{V})"/>
      </condition>
      <effect util="2*{turn_cost}"><set var="a_m" value="Assert({Attribute}({F},{V}))"/></effect>
    </rule>

    <rule id="remark">
      <condition><first><holds value="remark({Wording})"/></first></condition>
      <effect util="2*{turn_cost}"><set var="aside" value="{Wording}"/></effect>
    </rule>
  </model>

  <define head="remark(no-offer)">
    <if var="offer" value="None"/>
    <if var="a_u" relation="contains" value="(Ask((price|carrier|stops)(...))|Request((least|most|without)(*)))"/>
  </define>
  <define head="remark(no-better)">
    <if var="next" value="Ask(book({offer}))"/>
    <or><holds value="wishes(*,*)"/><holds value="refuses()"/><holds value="says(Request(other(flight)))"/></or>
  </define>

  <model id="offers-made" trigger="a_m" keep="true">
    <rule id="offer-made">
      <case>
        <condition><if var="a_m" value="Ask(book({F}))"/></condition>
        <effect><set var="offer" value="{F}"/><set var="offered" value="[{offered}, {F}]"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="(Ask(correct(*))|Cancel()|Restart())"/></condition>
        <effect><clear var="offer"/><clear var="offered"/><clear var="booking"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Complete()"/></condition>
        <effect><set var="booking" value="done"/></effect>
      </case>
    </rule>

    <!-- What was accepted of an offer does not hold for another trip. -->
    <rule id="offers-lapse" each="fact({Name}({F}))">
      <condition><if var="a_m" value="Ask(correct(*))"/><holds value="flight({F},...)"/></condition>
      <effect><clear var="fact({Name}({F}))"/></effect>
    </rule>
  </model>
</domain>
