import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = (
        migrations.CreateModel(
            name="Player",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Stack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=16)),
                ("chips", models.PositiveBigIntegerField(default=1000)),
                ("granted", models.PositiveBigIntegerField(default=1000)),
                ("version", models.PositiveBigIntegerField(default=0)),
                ("last_round", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="tables.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("started", models.DateTimeField(default=django.utils.timezone.now)),
                ("rules", models.JSONField(default=dict)),
                ("bet", models.PositiveBigIntegerField()),
                ("cards", models.TextField()),
                ("actions", models.TextField(default="")),
                ("chips_before", models.PositiveBigIntegerField()),
                ("staked", models.PositiveBigIntegerField(default=0)),
                ("returned", models.PositiveBigIntegerField(default=0)),
                ("finished", models.BooleanField(default=False)),
                ("hands", models.TextField(default="")),
                ("dealer", models.TextField(default="")),
                ("outcomes", models.TextField(default="")),
                ("dealt", models.CharField(default="", max_length=16)),
                ("verdicts", models.JSONField(db_default=[], default=list)),
                ("choices", models.PositiveSmallIntegerField(db_default=0, default=0)),
                ("mistakes", models.PositiveSmallIntegerField(db_default=0, default=0)),
                ("mistakes_cost", models.FloatField(db_default=0, default=0)),
                ("expected", models.FloatField(db_default=0, default=0)),
                (
                    "stack",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="tables.stack",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="stack",
            constraint=models.UniqueConstraint(fields=("player", "game"), name="one_stack_a_game"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("stack", "number"), name="rounds_in_order"),
        ),
    )
