import { Column, DeleteDateColumn, Entity, PrimaryColumn } from 'typeorm';

// The tables beside the log. The log's own are read and written in plain SQL, in src/log.

@Entity('campaigns')
export class CampaignRow {
  @PrimaryColumn('uuid')
  id!: string;

  @Column({ type: 'bytea' })
  secret!: Buffer;

  /** A fork or an import that is not whole yet. It is not listed, and has no token. */
  @Column({ type: 'boolean', default: false })
  arriving!: boolean;

  @Column({ type: 'uuid', name: 'forked_from', nullable: true })
  forkedFrom?: string | null;

  /** The Idempotency-Key of the request that made it, after the name of whoever sent that. */
  @Column({ type: 'text', name: 'idempotency_key', nullable: true })
  key?: string;

  @Column({ type: 'text', nullable: true })
  fingerprint?: string;

  @Column({ type: 'timestamptz', name: 'created_at', insert: false })
  createdAt!: Date;

  /** Set while its rows are being removed. TypeORM leaves such a campaign out of all that it finds. */
  @DeleteDateColumn({ type: 'timestamptz', name: 'deleted_at' })
  deletedAt?: Date;
}

@Entity('tokens')
export class TokenRow {
  @PrimaryColumn('uuid', { name: 'campaign_id' })
  campaign!: string;

  @PrimaryColumn('text')
  hash!: string;

  @Column('text')
  seat!: string;
}

@Entity('admin_key')
export class AdminKeyRow {
  @PrimaryColumn('text')
  key!: string;
}
