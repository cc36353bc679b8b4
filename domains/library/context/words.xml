<!--
  Either speaker's utterance becomes `words`: lower case, with a term for each mention, as in
  "from place(Denver) on date(03-09)". The domain's own rules then add what they understand to `parse`.
-->
<domain>
  <model id="user-words" trigger="u_u">
    <rule id="user-speaks">
      <case>
        <effect>
          <set var="speaker" value="u"/>
          <set var="user^t" value="true"/>
        </effect>
      </case>
    </rule>

    <!-- For the mass that an n-best list leaves over. A pattern would read None as the word "none". -->
    <rule id="unheard" priority="2">
      <case><effect><set var="words" value="unheard()"/></effect></case>
    </rule>

    <rule id="user-words">
      <case>
        <condition>
          <if var="u_u" relation="!=" value="None"/>
          <let var="Words" value="mentions({u_u},{day-in-mind})"/>
          <!-- In "to Boston, no, Austin" the repair takes the place of the slip. -->
          <collect var="Repaired" value="joined({Before},{Kind}({Repair}),{After})">
            <if var="Words" relation="contains" value="(no|sorry|mean|wait|rather|make)"/>
            <if var="Term" relation="in" value="terms({Words})"/>
            <if var="Term" value="{Kind}(*)"/>
            <if var="Words" relation="contains"
                value="{Term} (oh)? (no)? (no|sorry|wait|i mean|sorry i mean|or rather|make that) {Kind}({Repair})"/>
            <collect var="Before" value="{Head}"><if var="Words" value="{Head} {Term} *"/></collect>
            <collect var="After" value="{Tail}"><if var="Words" value="* {Kind}({Repair}) {Tail}"/></collect>
          </collect>
        </condition>
        <effect><set var="words" value="firstOf({Repaired},{Words})"/></effect>
      </case>
    </rule>
  </model>

  <!-- What we generated is not parsed again. -->
  <model id="system-words" trigger="u_m">
    <rule id="system-words">
      <case>
        <condition>
          <if var="generated^t" value="None"/>
          <if var="u_m" relation="!=" value="None"/>
        </condition>
        <effect>
          <set var="speaker" value="m"/>
          <set var="system^t" value="true"/>
          <set var="words" value="mentions({u_m})"/>
        </effect>
      </case>
    </rule>
  </model>

  <model id="utterance" trigger="user^t,system^t">
    <!-- The class of the latest utterance, whoever spoke. Of the system's fragments, questions alone are resolved. -->
    <rule id="class">
      <case>
        <condition><if var="speaker" value="u"/><if var="nsu_u" relation="!=" value="None"/></condition>
        <effect><set var="nsu_a" value="{nsu_u}"/></effect>
      </case>
      <case>
        <condition><if var="speaker" value="m"/><if var="nsu_m" value="(CE|CheckQu)"/></condition>
        <effect><set var="nsu_a" value="{nsu_m}"/></effect>
      </case>
      <case><effect><set var="nsu_a" value="NoNsu"/></effect></case>
    </rule>

    <rule id="new-parse">
      <case><effect><set var="parse" value="[]" exclusive="false"/></effect></case>
    </rule>

    <rule id="asking">
      <case>
        <condition>
          <let var="Said" value="{u_{speaker}}"/>
          <if var="Said" relation="contains" value="?"/>
        </condition>
        <effect><set var="parse" value="asking" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="bound">
      <case>
        <condition><if var="words" relation="contains" value="(before|by|until|no later than) time({V})"/></condition>
        <effect><set var="parse" value="bound(before,{V})" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(after|no earlier than) time({V})"/></condition>
        <effect><set var="parse" value="bound(after,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="not-that">
      <case>
        <condition>
          <if var="words" relation="contains" value="(not|instead|than)"/>
          <if var="Term" relation="in" value="terms({words})"/>
          <if var="words" relation="contains" value="(not|instead of|rather than) (to|from|on|at|in|for)? {Term}"/>
          <if var="Term" value="{Kind}({V})"/>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="recorded-prompts" trigger="system^t">
    <rule id="declared-prompt">
      <case>
        <condition>
          <collect var="Asked" value="asks({S})">
            <if var="question({S})" relation="contains" value="ask({Prompt})"/>
            <if var="Prompt" relation="!=" value="*@*"/>
            <let var="Wording" value="mentions({Prompt})"/>
            <if var="words" relation="contains" value="{Wording}"/>
          </collect>
        </condition>
        <effect><set var="parse" value="{Asked}" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="alternative-question">
      <case>
        <condition>
          <if var="words" relation="contains" value="or"/>
          <if var="words" value="(do|would|will|is|are|which|*(*)) *"/>
          <if var="Term" relation="in" value="terms({words})"/>
          <if var="Term" value="{Kind}(*)"/>
          <if var="words" value="* {Term} or (on|in|at|the|a)? {Kind}(*) (class)?"/>
          <collect var="Fitting" value="asks({S})">
            <if var="signature" relation="contains" value="{S}({Kind},*)"/>
          </collect>
          <let var="Asked" value="firstOf({Fitting})"/>
        </condition>
        <effect><set var="parse" value="{Asked}" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- By itself it checks all that the system believes. After an assertion of its own, it is a CheckQu. -->
    <rule id="is-that-correct">
      <case>
        <condition>
          <if var="words" value="(so|and)? is (that|this|all that) (correct|right)"/>
          <if var="a_m" relation="!=" value="Assert(*)"/>
          <if var="belief" relation="!=" value="[]"/>
          <collect var="Fec" value="fec({F})"><if var="believed" relation="contains" value="shown({S},{F})"/></collect>
        </condition>
        <effect><set var="parse" value="[act(Ask(correct({belief}))), {Fec}]" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
