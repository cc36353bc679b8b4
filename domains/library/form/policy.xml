<!-- Utilities are in turns: asking the next question is worth 1. -->
<domain>
  <settings><hide>agenda, next, agreed, completed, skipped, last-act, last-belief, cost-of-error</hide></settings>

  <initialstate>
    <variable id="skipped"><value>[]</value></variable>
    <variable id="question(correct)">
      <value>[means(all of that is correct), denial(that is not correct)]</value>
    </variable>
    <variable id="question(change)">
      <value>[ask(What should I change?), indifferent(nothing needs to change)]</value>
    </variable>
    <!-- The turns that a wrong value costs if it is first noticed in the read-back. -->
    <variable id="cost-of-error"><value>2.1</value></variable>
  </initialstate>

  <model id="nothing-to-change" trigger="a_u">
    <rule id="nothing-to-change">
      <case>
        <condition><if var="a_m" value="Ask(change(X1))"/><if var="a_u" value="Assert(Neg(change)(any))"/></condition>
        <effect><set var="learnt^t" value="correct({belief})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="progress" trigger="belief">
    <rule id="next">
      <case>
        <condition>
          <collect var="Open" value="firstOf(fieldOf({Record},whether),{S}(X1))">
            <if var="S" relation="in" value="{agenda}"/>
            <if var="belief" relation="!contains" value="{S}(*)"/>
            <if var="skipped" relation="!contains" value="{S}"/>
            <let var="Record" value="{question({S})}"/>
            <or>
              <if var="Record" relation="!contains" value="only-if(*)"/>
              <if var="belief" relation="contains" value="fieldOf({Record},only-if)"/>
            </or>
            <not>
              <let var="Part" value="fieldOf({Record},answered-by)"/>
              <if var="belief" relation="contains" value="{Part}(*)"/>
            </not>
          </collect>
        </condition>
        <effect><clear var="next"/><set var="next" value="firstOf({Open})"/></effect>
      </case>
    </rule>

    <rule id="agreed">
      <case>
        <condition><if var="fact(correct)" relation="contains" value="correct({belief})"/></condition>
        <effect><set var="agreed" value="yes"/></effect>
      </case>
      <case>
        <condition><if var="fact(correct)" relation="contains" value="Neg(correct)({belief})"/></condition>
        <effect><set var="agreed" value="no"/></effect>
      </case>
      <case><effect><clear var="agreed"/></effect></case>
    </rule>
  </model>

  <model id="form" trigger="believed">
    <rule id="ask">
      <case>
        <condition><let var="Q" value="{next}"/></condition>
        <effect util="1"><set var="a_m" value="Ask({Q})"/></effect>
      </case>
    </rule>

    <!-- A misheard yes or no shows in the next question, so values alone are checked. The read-back checks them all. -->
    <rule id="check">
      <case>
        <condition>
          <if var="next" relation="!=" value="None"/>
          <let var="Kind" value="fieldOf({question({S})},kind)"/>
          <if var="slot({S})" relation="!=" value="fieldOf({belief},{S})"/>
          <collect var="Fec" value="{F}"><if var="believed" relation="contains" value="shown({S},{F})"/></collect>
          <let var="Q" value="lastOf({Fec})"/>
        </condition>
        <effect util="{cost-of-error}"><set var="a_m" value="Ask({Q})"/></effect>
      </case>
    </rule>

    <!-- After a doubtful verdict, "What should I change?" settles as much as hearing it all again. -->
    <rule id="read-back">
      <case>
        <condition>
          <if var="next" value="None"/>
          <or><if var="agreed" value="None"/><if var="a_m" relation="!=" value="Ask(correct(*))"/></or>
        </condition>
        <effect util="1"><set var="a_m" value="Ask(correct({belief}))"/></effect>
      </case>
    </rule>

    <rule id="verdict">
      <case>
        <condition><if var="agreed" value="yes"/><if var="completed" var2="belief"/></condition>
        <effect util="3.5"><set var="a_m" value="Idle()"/></effect>
      </case>
      <!-- This acts on the world, so a yes that is only guessed at, or that comes with a reservation, is not enough. -->
      <case>
        <condition>
          <if var="agreed" value="yes"/>
          <if var="a_u" relation="contains" value="(Assert|Accept)(*"/>
          <if var="content" relation="!contains" value="unlisted"/>
          <or>
            <if var="words" relation="!contains" value="(but|wait|hang on|hold on|unless|if|provided|providing|assuming|
                (as|so) long as|first|later|before|moment|sec|minute|(a|one) second)"/>
            <if var="words" value="* (cant wait|if you (please|would|could|can))"/>
          </or>
        </condition>
        <effect util="1.8"><set var="a_m" value="Complete()"/></effect>
      </case>
      <case>
        <condition><if var="agreed" value="yes"/><if var="a_m" value="Ask(correct(*))"/></condition>
        <effect util="1"><set var="a_m" value="Ask(correct({belief}))"/></effect>
      </case>
      <case>
        <condition><if var="agreed" value="no"/><if var="a_m" value="Ask(correct(*))"/></condition>
        <effect util="2.2"><set var="a_m" value="Ask(change(X1))"/></effect>
      </case>
    </rule>

    <rule id="goodbye">
      <case>
        <condition>
          <or>
            <if var="a_u" relation="contains" value="Bye()"/>
            <and><if var="a_u" relation="contains" value="Thank()"/><if var="completed" var2="belief"/></and>
          </or>
          <if var="told" value="[]"/>
          <!-- "Yes, that is all" still wants the booking. -->
          <not><if var="a_m" value="Ask({Q})"/><if var="a_u" relation="contains" value="Assert({Q})"/></not>
        </condition>
        <effect util="5"><set var="a_m" value="Bye()"/></effect>
      </case>
    </rule>
  </model>

  <model id="record" trigger="a_m" keep="true">
    <rule id="completed">
      <case>
        <condition><if var="a_m" value="Complete()"/></condition>
        <effect><set var="completed" value="{belief}"/></effect>
      </case>
    </rule>

    <!-- The slots then hold what was agreed to, whatever doubt there was on the way. -->
    <rule id="commit">
      <case>
        <condition>
          <if var="a_m" value="Complete()"/>
          <if var="belief" relation="contains" value="{S}({V})"/>
          <collect var="Facts" value="{F}"><if var="believed" relation="contains" value="shown({S},{F})"/></collect>
          <if var="Facts" relation="!=" value="[]"/>
        </condition>
        <effect><set var="fact({S})" value="{Facts}"/><set var="slot({S})" value="{V}"/></effect>
      </case>
    </rule>

    <!-- An optional question is asked twice at most. A turn that went on correcting something else does not count. -->
    <rule id="skip">
      <case>
        <condition>
          <if var="last-act" var2="a_m"/>
          <if var="last-belief" var2="belief"/>
          <if var="a_m" value="Ask({S}(*))"/>
          <let var="Record" value="{question({S})}"/>
          <if var="Record" relation="contains" value="optional"/>
        </condition>
        <effect><set var="skipped" value="[{skipped}, {S}]"/></effect>
      </case>
    </rule>

    <rule id="last-act">
      <case><effect><set var="last-act" value="{a_m}"/><set var="last-belief" value="{belief}"/></effect></case>
    </rule>
  </model>

  <model id="afresh" trigger="restart^t" keep="true">
    <rule id="afresh">
      <case>
        <condition><if var="restart^t" value="true"/></condition>
        <effect><set var="skipped" value="[]"/><clear var="completed"/></effect>
      </case>
    </rule>
  </model>
</domain>
