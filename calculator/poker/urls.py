from django.urls import path

from calculator.poker import chances_topic, hand, lesson, views, who_won_topic
from calculator.poker.replay import question as replay_question
from calculator.poker.review.views import review
from calculator.ui.live import page_path

urlpatterns = [
    page_path(hand.TOPIC),
    page_path(who_won_topic.TOPIC, views.who_won),
    page_path(chances_topic.TOPIC, views.chances),
    page_path(replay_question.TOPIC, views.replay),
    path("rever/", review, name="review"),
    path("como-jogar/poker/", lesson.lesson_page, name="lesson-poker"),
]
