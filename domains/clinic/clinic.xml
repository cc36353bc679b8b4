<!-- The phone line of an invented clinic. Run it with its backend, clinic.mjs, as the module. -->
<domain language="en-GB">
  <settings>
    <kind.doctor>Patel; Jones</kind.doctor>
    <kind.medicine>metformin; ramipril; salbutamol: inhaler; sertraline</kind.medicine>
  </settings>

  <wording id="welcome">Riverside Surgery.</wording>

  <task id="identify">
    <record id="patient" file="patients.csv"/>
    <question id="name" kind="name">
      <ask>What is your full name?</ask>
      <why>I need it to find your record.</why>
    </question>
    <question id="birthday" kind="birthdate">
      <ask>And your date of birth?</ask>
      <called>date of birth</called>
    </question>
    <question id="postcode" kind="postcode"><ask>What is your postcode?</ask></question>
  </task>

  <task id="book" needs="identify">
    <called>book an appointment</called>
    <example>I need to see a doctor</example>
    <example>Can I book an appointment?</example>
    <example>I would like to make an appointment</example>
    <example>Have you got anything free this week?</example>
    <question id="doctor" kind="doctor" optional="true">
      <ask>Dr Patel or Dr Jones?</ask>
      <called>doctor</called>
    </question>
    <question id="day" kind="date">
      <ask>Which day?</ask>
      <called>day</called>
      <called>date</called>
    </question>
    <question id="time" kind="time" depends-on="day">
      <ask>What time would suit you?</ask>
      <called>time</called>
    </question>
    <confirm>An appointment on @day at @time[ with Dr @doctor]. Is that right?</confirm>
    <done>You are booked for @day at @time. Your reference is @reference.</done>
  </task>

  <task id="move" needs="identify">
    <called>move an appointment</called>
    <example>I need to move my appointment</example>
    <example>Can I reschedule?</example>
    <example>I want to change my appointment to another day</example>
    <question id="day" kind="date">
      <ask>Which day would you like instead?</ask>
      <called>day</called>
      <called>date</called>
    </question>
    <question id="time" kind="time" depends-on="day">
      <ask>What time would suit you?</ask>
      <called>time</called>
    </question>
    <confirm>I will move your appointment to @day at @time. Is that right?</confirm>
    <done>Your appointment is now on @day at @time.</done>
  </task>

  <task id="cancel" needs="identify">
    <called>cancel an appointment</called>
    <example>I want to cancel my appointment</example>
    <example>I can't make my appointment</example>
    <example>I no longer need my appointment</example>
    <confirm>Shall I cancel your next appointment?</confirm>
    <done>Your appointment on @date is cancelled.</done>
  </task>

  <task id="prescription" needs="identify">
    <called>order a prescription</called>
    <example>I have run out of my tablets</example>
    <example>I need a repeat prescription</example>
    <example>Can I order more of my medication?</example>
    <question id="medicines" kind="medicine" many="true">
      <ask>Which medicines do you need?</ask>
      <called>medicines</called>
    </question>
    <question id="delivery" kind="yes-no">
      <ask>Shall we deliver them?</ask>
      <called>delivery</called>
    </question>
    <confirm>A prescription for @medicines[@delivery=yes, delivered][@delivery=no, to collect]. Is that right?</confirm>
    <done>It will be ready in two working days.</done>
  </task>

  <task id="hours">
    <called>hear our opening hours</called>
    <example>When are you open?</example>
    <example>What are your opening hours?</example>
    <example>What time do you close?</example>
    <done>We are open from eight to six, Monday to Friday.</done>
  </task>

  <task id="address">
    <called>get directions</called>
    <example>Where are you?</example>
    <example>What is your address?</example>
    <example>How do I get to the surgery?</example>
    <done>We are at 12 Mill Lane, opposite the library.</done>
  </task>

  <handover after="3">I will put you through to reception.</handover>
</domain>
