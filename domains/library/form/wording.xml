<!--
  NLG. A question is worded by its declaration, and any other act by a variable wording(ACT) that a domain may
  replace. A domain's own rule may set u_m and new-fec instead: the rules here have priority 2.
-->
<domain>
  <settings><hide>wording(*)</hide></settings>

  <initialstate>
    <variable id="wording(correct)"><value>Is all of that correct?</value></variable>
    <variable id="wording(Complete)"><value>That is all arranged.</value></variable>
    <variable id="wording(Idle)">
      <value>That is done. You can still change something, start over, or say goodbye.</value>
    </variable>
    <variable id="wording(Bye)"><value>Goodbye.</value></variable>
    <variable id="wording(Wait)">
      <value>I am not following, so I will stop asking. I am here when you want to go on.</value>
    </variable>
    <variable id="wording(help)">
      <value>Short answers are fine, and you can correct me, start over or say goodbye at any time.</value>
    </variable>
    <variable id="wording(restart)"><value>Let's start over.</value></variable>
    <variable id="wording(unknown)"><value>I can't tell you that.</value></variable>
    <variable id="wording(indeed)"><value>Yes.</value></variable>
    <variable id="wording(pause)"><value>Take your time.</value></variable>
    <variable id="wording(never-mind)"><value>Let's leave that.</value></variable>
    <variable id="wording(definite)"><value>I need a definite answer.</value></variable>
    <variable id="wording(missed-answer)"><value>I still need to know this.</value></variable>
    <variable id="wording(missed-date)"><value>I need an exact day.</value></variable>
    <variable id="wording(missed-time)"><value>I need an exact time.</value></variable>
    <variable id="wording(missed-silence)"><value>I didn't hear anything.</value></variable>
    <variable id="wording(missed-unfinished)"><value>Go on.</value></variable>
    <variable id="wording(missed-question)"><value>I can't tell you that.</value></variable>
    <variable id="wording(missed-0)"><value>Sorry, I didn't catch that.</value></variable>
    <variable id="wording(missed-1)"><value>A word or two is enough.</value></variable>
    <variable id="wording(missed-2)"><value>You can also ask for help, start over, or say goodbye.</value></variable>
  </initialstate>

  <model id="wording" trigger="a_m">
    <rule id="question" priority="2">
      <case>
        <condition>
          <if var="a_m" value="Ask({P}({Args}))"/>
          <collect var="Checked" value="fieldOf({question({S})},check)">
            <if var="believed" relation="contains" value="shown({S},{P}({Args}))"/>
          </collect>
          <collect var="Bare" value="@{T}?">
            <if var="believed" relation="contains" value="shown({T},{P}({Args}))"/>
          </collect>
          <collect var="Asked" value="fieldOf({question({P})},ask)"/>
          <collect var="Summary" value="{wording(correct)}"><if var="P" value="correct"/></collect>
          <let var="Line" value="phrase(firstOf({Checked},{Bare},{Summary},{Asked}),{belief})"/>
          <collect var="Fec" value="{F}">
            <if var="believed" relation="contains" value="shown({About},*({I},*))"/>
            <or><if var="P" value="(correct|change)"/><if var="Args" relation="contains" value="{I}"/></or>
            <if var="believed" relation="contains" value="shown({About},{F})"/>
          </collect>
        </condition>
        <effect>
          <set var="u_m" value="joined(phrase(firstOf({wording({aside})},{aside}),{belief}),{Line})"/>
          <set var="new-fec" value="{Fec}"/>
        </effect>
      </case>
    </rule>

    <rule id="formula" priority="2">
      <case>
        <condition>
          <if var="a_m" value="{Act}()"/>
          <not><if var="Act" value="Wait"/><if var="last-act" value="Wait()"/></not>
        </condition>
        <effect>
          <set var="u_m" value="phrase({wording({Act})},{belief})"/>
          <set var="new-fec" value="[]"/>
        </effect>
      </case>
    </rule>
  </model>
</domain>
