<!--
  `aside` is what the system says before its act. Each turn in a row that is not understood gets another one:
  an apology, then a hint, then the way out. After that the system stops asking, until it understands something.
-->
<domain>
  <settings><hide>aside, misses, periods</hide></settings>
  <initialstate>
    <variable id="misses"><value>0</value></variable>
    <!-- Too vague for a day or a time. -->
    <variable id="periods">
      <value>[
        week, weekend, month, sometime, soon, yesterday, january, february, march, april, may, june, july, august,
        september, october, november, december, morning, lunch, lunchtime, afternoon, evening, early, late
      ]</value>
    </variable>
  </initialstate>

  <model id="asides" trigger="believed">
    <!-- So an aside is said if its reason is likelier than not. -->
    <rule id="no-aside">
      <case><effect util="0.5"><set var="aside" value="None"/></effect></case>
    </rule>

    <rule id="not-understood">
      <case>
        <condition>
          <if var="speaker" value="u"/>
          <if var="a_u" value="None"/>
          <if var="misses" relation="&lt;" value="3"/>
          <collect var="Reasons" value="{Reason}">
            <if var="misses" value="0"/>
            <or>
              <and><if var="words" value="(unheard|silence)()"/><let var="Reason" value="silence"/></and>
              <and><if var="words" value="* unfinished()"/><let var="Reason" value="unfinished"/></and>
              <and>
                <if var="words" value="(is|are|does|do|can|could|will|what|how|where|when|why) *"/>
                <let var="Reason" value="question"/>
              </and>
              <and>
                <if var="a_m" value="Ask({S}(X1))"/>
                <let var="Kind" value="fieldOf({question({S})},kind)"/>
                <or>
                  <and>
                    <if var="Kind" value="(date|time)"/>
                    <if var="Period" relation="in" value="{periods}"/>
                    <if var="words" relation="contains" value="{Period}"/>
                    <let var="Reason" value="{Kind}"/>
                  </and>
                  <and><if var="parse" relation="contains" value="polar(*)"/><let var="Reason" value="answer"/></and>
                </or>
              </and>
            </or>
          </collect>
          <let var="Cause" value="firstOf({Reasons},{misses})"/>
          <collect var="Dropped" value="never-mind">
            <if var="a_m" value="Ask({Optional}(*))"/>
            <if var="skipped" relation="contains" value="{Optional}"/>
          </collect>
        </condition>
        <effect util="1"><set var="aside" value="firstOf({Dropped},missed-{Cause})"/></effect>
      </case>
    </rule>

    <!-- "Anywhere" was understood, and will not do. -->
    <rule id="indefinite">
      <case>
        <condition><if var="a_u" value="Assert({S}(any))"/><if var="next" value="{S}(X1)"/></condition>
        <effect util="1"><set var="aside" value="definite"/></effect>
      </case>
    </rule>

    <rule id="give-up">
      <case>
        <condition><if var="misses" relation="&gt;" value="2"/><if var="a_u" value="None"/></condition>
        <effect util="5"><set var="a_m" value="Wait()"/></effect>
      </case>
    </rule>

    <rule id="requested">
      <case>
        <condition>
          <if var="a_u" relation="contains" value="Request({What})"/>
          <if var="What" value="(help|restart|pause)"/>
        </condition>
        <effect util="1"><set var="aside" value="{What}"/></effect>
      </case>
    </rule>

    <rule id="repeat">
      <case>
        <condition><if var="a_u" relation="contains" value="Ask(said(X1))"/></condition>
        <effect util="5"><set var="a_m" value="{a_m}"/></effect>
      </case>
    </rule>

    <!-- "Austin?", "Where?", "Got that?" or "What do you mean by Boston?" get the value that the system has. -->
    <rule id="clarify">
      <case>
        <condition>
          <if var="a_u" relation="contains" value="Ask({Q})"/>
          <or>
            <and>
              <if var="Q" value="{Sort}({I},*)"/>
              <if var="believed" relation="contains" value="shown({S},{Sort}({I},*))"/>
            </and>
            <and><if var="Q" value="meaning({V},*)"/><if var="belief" relation="contains" value="{S}({V})"/></and>
            <and><if var="Q" value="{S}({I})"/><if var="owners" relation="contains" value="{I}({S})"/></and>
          </or>
        </condition>
        <effect util="1.5"><set var="aside" value="phrase(I have @{S}.,{belief})"/></effect>
      </case>
    </rule>

    <rule id="reassure">
      <case>
        <condition>
          <if var="a_u" value="Ask({Q})"/>
          <or>
            <if var="a_m" value="(Ask|Assert)({Q})"/>
            <if var="qud[qud.size].fec" relation="contains" value="{Q}"/>
          </or>
          <if var="Q" relation="!=" value="*X1)"/>
        </condition>
        <effect util="1"><set var="aside" value="indeed"/></effect>
      </case>
    </rule>

    <!-- A value that replaces another, or that no list knows, is said back, unless the act does that anyway. -->
    <rule id="say-back">
      <case>
        <condition>
          <let var="Q" value="{next}"/>
          <collect var="Notable" value="{S}">
            <if var="believed" relation="contains" value="shown({S},*)"/>
            <let var="V" value="fieldOf({belief},{S})"/>
            <let var="Old" value="firstOf(fieldOf({last-belief},{S}),nothing)"/>
            <if var="Old" relation="!=" value="{V}"/>
            <if var="Q" value="{P}(*)"/>
            <let var="Prompt" value="fieldOf({question({P})},ask)"/>
            <if var="Prompt" relation="!=" value="*@{S}*"/>
            <or>
              <if var="Old" relation="!=" value="nothing"/>
              <if var="words" relation="contains" value="name({V})"/>
            </or>
          </collect>
          <let var="Changed" value="firstOf({Notable})"/>
          <let var="Check" value="phrase(firstOf(fieldOf({question({Changed})},check),@{Changed}?),{belief})"/>
          <if var="Check" value="{Phrase}?"/>
          <let var="Text" value="{Phrase}, then."/>
        </condition>
        <effect util="0.51"><set var="aside" value="{Text}"/><set var="a_m" value="Ask({Q})"/></effect>
      </case>
    </rule>

    <rule id="cannot-say">
      <case>
        <condition><if var="a_u" relation="contains" value="Ask(*)"/><if var="told" value="[]"/></condition>
        <effect util="0.6"><set var="aside" value="unknown"/></effect>
      </case>
    </rule>

    <rule id="no-aside-to-an-answer">
      <case>
        <condition><if var="a_u" relation="contains" value="Ask(*)"/></condition>
        <effect util="-1"><set var="aside" value="unknown"/><set var="a_m" value="Assert(*)"/></effect>
      </case>
    </rule>

    <rule id="no-aside-to-a-repeat">
      <case>
        <condition><if var="a_u" relation="contains" value="Ask(said(X1))"/></condition>
        <effect util="-1"><set var="aside" value="unknown"/></effect>
      </case>
    </rule>
  </model>

  <!-- A domain objects to a value by asking for it again, with an aside called object-…. The value is then withdrawn. -->
  <model id="objections" trigger="a_m">
    <rule id="withdraw">
      <case>
        <condition><if var="aside" value="object-*"/><if var="a_m" value="Ask({S}(X1))"/></condition>
        <effect><set var="fact({S})" value="[]"/><clear var="slot({S})"/></effect>
      </case>
    </rule>
  </model>

  <model id="misses" trigger="a_m">
    <rule id="misses">
      <case>
        <condition><or><if var="aside" value="missed-*"/><if var="a_m" value="Wait()"/></or></condition>
        <effect><set var="misses" value="{misses}+1"/></effect>
      </case>
      <case><effect><set var="misses" value="0"/></effect></case>
    </rule>
  </model>
</domain>
